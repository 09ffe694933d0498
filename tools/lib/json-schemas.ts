// JSON Schemas for text editors, made from the schemas that the game checks with.
import { z } from 'zod';
import { availabilitySchema } from '../../src/content/availability';
import type { ContentFile } from '../../src/content/document';
import { CONFIGS, KINDS } from '../../src/content/kinds';
import { packSchema } from '../../src/content/packs/pack';
import { CONFIG_FOLDER, folderOf, stemOf } from '../../src/content/paths';

export interface JsonSchemaFile {
  name: string;
  /** The files that it describes, as a pattern from the project's root. */
  fileMatch: string;
  schema: object;
}

/** Ids are offered as examples, which editors complete but do not insist on: a newer file is then no error. */
export function listJsonSchemas(files: readonly ContentFile[], iconNames: readonly string[]): JsonSchemaFile[] {
  const idsOf = (kind: string): readonly string[] =>
    kind === 'icons' ? iconNames : files.flatMap(({ path }) => (folderOf(path) === kind ? stemOf(path) : [])).sort();
  const convert = (schema: z.ZodType): z.core.JSONSchema.BaseSchema =>
    z.toJSONSchema(schema, {
      target: 'draft-7',
      io: 'input',
      override({ jsonSchema }) {
        if (typeof jsonSchema.refersTo === 'string') jsonSchema.examples = [...idsOf(jsonSchema.refersTo)];
      },
    });
  const describe = (name: string, fileMatch: string, source: z.ZodType, envelope = {}): JsonSchemaFile => {
    const schema = convert(source);
    const properties = { $schema: { type: 'string' }, ...envelope, ...schema.properties };
    return {
      name: `${name}.schema.json`,
      fileMatch,
      schema: { ...schema, properties, allowComments: true, allowTrailingCommas: true },
    };
  };
  const envelope = convert(availabilitySchema).properties;
  return [
    ...Object.entries(KINDS).map(([kind, schema]) => describe(kind, `/content/${kind}/**/*.json`, schema, envelope)),
    ...Object.entries(CONFIGS).map(([name, schema]) =>
      describe(`${CONFIG_FOLDER}-${name}`, `/content/${CONFIG_FOLDER}/${name}.json`, schema),
    ),
    describe('pack', '*.pack.json', packSchema),
  ];
}
