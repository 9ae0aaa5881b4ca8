export interface FileRequest {
  name: string;
  bytes: Uint8Array;
  /** For text files: used instead of the detected encoding. */
  encoding?: string;
  /** Whether a table may lack texts, and only give titles a grade or a group. */
  allowLabels?: boolean;
}

export interface ExtractedText {
  title: string;
  text: string;
  grade?: number;
  group?: string;
}

/** A row that names a text by its title. */
export type Label = Omit<ExtractedText, 'text'>;

/** Parts of a file that gave no text, though the rest did. */
export interface Unread {
  part: 'pages' | 'rows' | 'sheets';
  names: string[];
}

export interface Extraction {
  /** One for a document; one a row for a table. */
  texts: ExtractedText[];
  labels?: Label[];
  unread?: Unread[];
  /** The encoding in which a text file was read. */
  encoding?: string;
}

export type Cell = string | number | null;

export interface TableRequest {
  /** The first row is the header. */
  rows: Cell[][];
  format: 'csv' | 'xlsx';
}
