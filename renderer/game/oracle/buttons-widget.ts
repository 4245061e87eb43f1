import { WidgetType } from '@codemirror/view';
import { mount, unmount, type ComponentProps } from 'svelte';
import UnderQuestion from './UnderQuestion.svelte';

/** Holds the buttons in the editor. They follow the question by themselves, so typing never draws them anew. */
export class ButtonsWidget extends WidgetType {
  readonly #props: ComponentProps<typeof UnderQuestion>;
  readonly #mounted = new WeakMap<HTMLElement, ReturnType<typeof mount>>();

  constructor(props: ComponentProps<typeof UnderQuestion>) {
    super();
    this.#props = props;
  }

  override get estimatedHeight(): number {
    return 40;
  }

  override toDOM(): HTMLElement {
    const target = document.createElement('div');
    this.#mounted.set(target, mount(UnderQuestion, { target, props: this.#props }));
    return target;
  }

  override destroy(dom: HTMLElement): void {
    const mounted = this.#mounted.get(dom);
    if (mounted) void unmount(mounted);
  }
}
