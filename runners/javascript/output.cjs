// Gathers a program's prints, since a system call for each can cost more than its whole logic.
"use strict";

const fs = require("fs");

const GATHERED_CHARACTERS = 1 << 15;

class Output {
  /** @param {number} descriptor */
  constructor(descriptor) {
    this.descriptor = descriptor;
    this.gathered = "";
    /** These go out at once, to be seen even if the program hangs. */
    this.promptWrites = 200;
  }

  /** @param {string | Uint8Array} data */
  write(data) {
    if (typeof data !== "string") {
      this.flush();
      fs.writeFileSync(this.descriptor, data);
      return;
    }
    this.gathered += data;
    if (this.promptWrites-- > 0 || this.gathered.length > GATHERED_CHARACTERS) this.flush();
  }

  flush() {
    if (this.gathered) fs.writeFileSync(this.descriptor, this.gathered);
    this.gathered = "";
  }
}

module.exports = { Output };
