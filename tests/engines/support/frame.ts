import { type Send, until } from "./webdriver";

type ElementReference = Record<string, string>;

const FIND = `const [selector, text] = arguments;
  return [...document.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length > 0 && element.textContent.includes(text),
  );`;

/**
 * The current tab's page, or a frame within it. Each call finds its way down afresh, so a reload does not spoil it.
 * An element is named by a CSS selector and, optionally, a part of its text, and is waited for.
 */
export class Frame {
  constructor(
    private readonly send: Send,
    private readonly path: string[] = [],
  ) {}

  frame(selector: string): Frame {
    return new Frame(this.send, [...this.path, selector]);
  }

  async click(selector: string, text = ""): Promise<void> {
    await this.withElement(selector, text, async (element) => {
      // Drivers scroll only as far as the window's edge, where a sticky bar may cover it.
      await this.execute("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element);
      await this.send("POST", `${pathOf(element)}/click`);
    });
  }

  /** In a file field, the keys are a path. */
  async type(selector: string, keys: string): Promise<void> {
    await this.withElement(selector, "", (element) => this.send("POST", `${pathOf(element)}/value`, { text: keys }));
  }

  async waitFor(selector: string, text = ""): Promise<void> {
    await this.withElement(selector, text, async () => {});
  }

  /** A field's value, or another element's text. */
  read(selector: string): Promise<string> {
    return this.withElement(selector, "", (element) =>
      this.execute("return arguments[0].value ?? arguments[0].innerText", element),
    );
  }

  async evaluate<Value>(expression: string): Promise<Value> {
    await this.enter();
    return this.execute(`return ${expression}`);
  }

  private async withElement<Value>(
    selector: string,
    text: string,
    act: (element: ElementReference) => Promise<Value>,
  ): Promise<Value> {
    const { result } = await until([...this.path, `${selector} ${text}`.trim()].join(" > "), async () => {
      await this.enter();
      return { result: await act(await this.find(selector, text)) };
    });
    return result;
  }

  private async enter(): Promise<void> {
    await this.send("POST", "/frame", { id: null });
    for (const selector of this.path) await this.send("POST", "/frame", { id: await this.find(selector) });
  }

  private async find(selector: string, text = ""): Promise<ElementReference> {
    const element = await this.execute<ElementReference | null>(FIND, selector, text);
    if (!element) throw new Error(`No ${selector} ${text} is showing.`);
    return element;
  }

  private execute<Value>(script: string, ...args: unknown[]): Promise<Value> {
    return this.send("POST", "/execute/sync", { script, args });
  }
}

function pathOf(element: ElementReference): string {
  return `/element/${Object.values(element)[0]}`;
}
