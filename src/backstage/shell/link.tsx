import type { ComponentChildren, VNode } from 'preact';
import { CONFIG_FOLDER, folderOf, schemaOf } from '../../content/paths';
import { useBackstage } from './context';
import { addressOf, type Route } from './router';

export interface LinkProps {
  to: Route;
  children: ComponentChildren;
  class?: string;
  label?: string;
  isCurrent?: boolean;
}

/** Opens the file's form, and brings the field into view with the focus. */
export function routeToField(file: string, field?: string): Route {
  return { backstage: folderOf(file) === CONFIG_FOLDER && schemaOf(file) ? 'config' : 'workbench', file, field };
}

export function Link({ to, children, class: className, label, isCurrent }: LinkProps): VNode {
  const { router } = useBackstage();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(to);
  };
  return (
    <a
      href={addressOf(to)}
      class={className}
      aria-label={label}
      title={label}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
