import { Link } from "@remix-run/react";
import { ArrowLeft, ArrowRight } from "lucide-react";

interface PagerProps {
  page: number;
  /** Left out when the last page is not known. */
  pages?: number;
  hasNext: boolean;
  pathTo: (page: number) => string;
}

export function Pager({ page, pages, hasNext, pathTo }: PagerProps) {
  if (page === 1 && !hasNext) return null;
  return (
    <nav className="pager" aria-label="Pages">
      {page > 1 && (
        <Link className="button" rel="prev" to={pathTo(page - 1)}>
          <ArrowLeft aria-hidden /> Previous
        </Link>
      )}
      <span>{pages ? `Page ${page} of ${pages}` : `Page ${page}`}</span>
      {hasNext && (
        <Link className="button" rel="next" to={pathTo(page + 1)}>
          Next <ArrowRight aria-hidden />
        </Link>
      )}
    </nav>
  );
}
