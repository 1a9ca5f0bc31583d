import { GlobalWorkerOptions, getDocument, PasswordResponses, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { showPages } from "./pages";
import { askForPassword, showProblem } from "./screens";
import { fetchSource } from "./source";

/** `assets` is the absolute address of the viewer's own folder. */
export async function openPdf(url: string, assets: string): Promise<void> {
  const source = await fetchSource(url);
  if (!source) return;

  GlobalWorkerOptions.workerSrc = `${assets}worker.js`;
  const loading = getDocument({
    ...source,
    isEvalSupported: false,
    enableXfa: false,
    // A device without Times or Helvetica would squeeze some other font into their widths.
    useSystemFonts: false,
    verbosity: VerbosityLevel.ERRORS,
    cMapUrl: `${assets}cmaps/`,
    iccUrl: `${assets}iccs/`,
    standardFontDataUrl: `${assets}standard_fonts/`,
    wasmUrl: `${assets}wasm/`,
  });
  loading.onPassword = async (answer: (password: string) => void, reason: number) =>
    answer(await askForPassword(reason === PasswordResponses.INCORRECT_PASSWORD));

  try {
    const pdf = await loading.promise;
    // The viewer would only log a first page that cannot be read.
    await pdf.getPage(1);
    showPages(pdf, assets);
  } catch (error) {
    const isDamaged = ["InvalidPDFException", "UnknownErrorException"].includes((error as Error).name);
    showProblem(isDamaged || /page request/i.test(String(error)) ? "damaged" : "unavailable");
  }
}
