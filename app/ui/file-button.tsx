import type { ReactNode } from "react";

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  className?: string;
  onFiles(files: File[]): void;
  children: ReactNode;
}

/** Opens the file chooser. It has no name, so its form does not send the files. */
export function FileButton({ className = "button quiet", onFiles, children, ...input }: FileButtonProps) {
  return (
    <label className={`${className} file-button`}>
      {children}
      <input
        type="file"
        className="unseen"
        {...input}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
