export interface FileRequest {
  name: string;
  bytes: Uint8Array;
  /** For text files: used instead of the detected encoding. */
  encoding?: string;
}

export interface ExtractedText {
  title: string;
  text: string;
  grade?: number;
  group?: string;
}

export interface Extraction {
  /** One for a document; one a row for a table. */
  texts: ExtractedText[];
  /** The encoding in which a text file was read. */
  encoding?: string;
}

export type Cell = string | number | null;

export interface TableRequest {
  /** The first row is the header. */
  rows: Cell[][];
  format: 'csv' | 'xlsx';
}
