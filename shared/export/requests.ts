/** The part of the contract that moves whole campaigns in and out: export, import and backup. */
export interface TransferRequests {
  'transfer.cancel'(): void;
}

export interface TransferEvents {
  'transfer.progress': { readonly done: number; readonly total: number };
}
