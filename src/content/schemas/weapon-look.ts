import { z } from 'zod';
import { type Defined, id } from '../fields';

export const weaponLookSchema = z.strictObject({ id });

export type WeaponLook = Defined<typeof weaponLookSchema>;
