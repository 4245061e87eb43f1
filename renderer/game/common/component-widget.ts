import { WidgetType } from '@codemirror/view';
import { mount, unmount, type Component } from 'svelte';

/** Holds a component in the editor. It follows the game by itself, so typing never draws it anew. */
export class ComponentWidget<Props extends Record<string, unknown>> extends WidgetType {
  readonly #component: Component<Props>;
  readonly #props: Props;
  readonly #mounted = new WeakMap<HTMLElement, ReturnType<typeof mount>>();

  constructor(component: Component<Props>, props: NoInfer<Props>) {
    super();
    this.#component = component;
    this.#props = props;
  }

  override get estimatedHeight(): number {
    return 40;
  }

  override toDOM(): HTMLElement {
    const target = document.createElement('div');
    this.#mounted.set(target, mount(this.#component, { target, props: this.#props }));
    return target;
  }

  override destroy(dom: HTMLElement): void {
    const mounted = this.#mounted.get(dom);
    if (mounted) void unmount(mounted);
  }
}
