import { Frame } from "./frame";
import { type Send, until } from "./webdriver";

const WINDOW_HEIGHT = 900;

export class Browser {
  readonly page: Frame;

  constructor(
    private readonly send: Send,
    readonly version: string,
  ) {
    this.page = new Frame(send);
  }

  async open(url: string): Promise<void> {
    await this.send("POST", "/url", { url });
  }

  async reload(): Promise<void> {
    await this.send("POST", "/refresh");
  }

  /** Sets the width of the page, which the window's frame may make less than the window's. */
  async resize(width: number): Promise<void> {
    await until(`a page ${width} px wide`, async () => {
      const [inner, outer] = await this.page.evaluate<[number, number]>("[innerWidth, outerWidth]");
      if (inner === width) return true;
      await this.send("POST", "/window/rect", { width: width + outer - inner, height: WINDOW_HEIGHT });
      return false;
    });
  }

  /** Does something that opens a tab, and moves to that tab. WebKit opens a window instead, at a size of its own. */
  async followNewTab(open: () => Promise<void>): Promise<void> {
    const width = await this.page.evaluate<number>("innerWidth");
    const before = await this.tabs();
    await open();
    const handle = await until("a new tab", async () => (await this.tabs()).find((tab) => !before.includes(tab)));
    await this.send("POST", "/window", { handle });
    await this.resize(width);
  }

  async closeOtherTabs(): Promise<void> {
    const current = await this.send<string>("GET", "/window");
    for (const handle of (await this.tabs()).filter((tab) => tab !== current)) {
      await this.send("POST", "/window", { handle });
      await this.send("DELETE", "/window");
    }
    await this.send("POST", "/window", { handle: current });
  }

  /** Those of the site that is open. */
  async clearCookies(): Promise<void> {
    await this.send("POST", "/frame", { id: null });
    await this.send("DELETE", "/cookie");
  }

  async screenshot(): Promise<Buffer> {
    await this.send("POST", "/frame", { id: null });
    return Buffer.from(await this.send<string>("GET", "/screenshot"), "base64");
  }

  private tabs(): Promise<string[]> {
    return this.send("GET", "/window/handles");
  }
}
