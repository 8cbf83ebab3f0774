// The computer's end of the USB cable: enumerates the chip, then shows it as a pty for as long as it stays.

import { spawn } from 'node:child_process';
import readline from 'node:readline';
import { USBCDC } from 'rp2040js';

const SIE_STATUS = 0x50;
const LINE_STATE_J = 1 << 2;
const USB_MUXING = 0x74;
const TO_DIGITAL_PAD = 1 << 2;
const SUSPENDED = 1 << 4;
const BUFFER_AVAILABLE = 1 << 10;
const SET_LINE_CODING = 0x20;
const SET_CONTROL_LINE_STATE = 0x22;

/**
 * @typedef {object} Cable
 * @property {string} link Where the port appears.
 * @property {string} bridge The program that makes it.
 * @property {import('./noise.js').Noise} noise
 * @property {boolean} isStalled The computer has stopped reading.
 * @property {boolean} isBehindHub Erratum E5 then keeps the chip from being found, unless it works around that.
 * @property {(size: number) => void} onTraffic
 * @property {() => void} wake Something has come for the chip.
 */

export class SerialPort {
  /** The pty is there. */
  isReady = false;
  #usb;
  #cdc;
  #cable;
  /** @type {import('node:child_process').ChildProcessWithoutNullStreams | null} */
  #bridge = null;
  #isOpen = false;
  #isRemoved = false;
  #toChip = Buffer.alloc(0);
  /** @type {Uint8Array[]} */
  #fromChip = [];
  /** Control requests take turns; the first is under way. @type {{setup: Uint8Array, data?: Uint8Array}[]} */
  #requests = [];
  /** A transfer from the chip that the computer has not asked for yet. @type {(() => void) | null} */
  #heldTransfer = null;

  /**
   * @param {import('rp2040js').RPUSBController} usb
   * @param {Cable} cable
   */
  constructor(usb, cable) {
    this.#usb = usb;
    this.#cable = cable;
    this.#cdc = new USBCDC(usb);
    this.#cdc.onSerialData = (bytes) => this.#fromChip.push(bytes);
    this.#cdc.onDeviceConnected = () => {
      // USBCDC has just raised DTR by itself.
      this.#requests = [{ setup: new Uint8Array() }];
      this.#startBridge();
    };

    // The workaround waits for an idle line, which rp2040js never shows, and then borrows a pad.
    const { readUint32 } = Object.getPrototypeOf(usb);
    usb.readUint32 = (offset) => readUint32.call(usb, offset) | (offset === SIE_STATUS ? LINE_STATE_J : 0);
    if (cable.isBehindHub) {
      const { onResetReceived, writeUint32 } = usb;
      usb.onResetReceived = undefined;
      usb.writeUint32 = (offset, value) => {
        writeUint32.call(usb, offset, value);
        if (offset === USB_MUXING && value & TO_DIGITAL_PAD) onResetReceived?.();
      };
    }

    const { onEndpointRead, onEndpointWrite } = usb;
    usb.onEndpointRead = (endpoint, size) => {
      const data = endpoint === 0 && this.#requests[0]?.data;
      if (data) return usb.endpointReadDone(0, data);
      this.#fillFifo();
      onEndpointRead?.(endpoint, size);
    };
    usb.onEndpointWrite = (endpoint, bytes) => {
      const isAcknowledgement = endpoint === 0 && bytes.length === 0;
      if (isAcknowledgement && this.#requests.shift() && this.#requests[0])
        usb.sendSetupPacket(this.#requests[0].setup);
      onEndpointWrite?.(endpoint, bytes);
    };
    // rp2040js would finish every transfer from the chip at once, read or not.
    const startTransfer = Object.getPrototypeOf(usb).DPRAMUpdated.bind(usb);
    usb.DPRAMUpdated = (offset, value) => {
      const isBulkIn = offset > 0x80 && offset < 0x100 && offset % 8 === 0 && value & BUFFER_AVAILABLE;
      if (isBulkIn && !this.#isReading) this.#heldTransfer = () => startTransfer(offset, value);
      else startTransfer(offset, value);
    };
  }

  /** Moves what is waiting, in both directions. */
  exchange() {
    this.#fillFifo();
    if (this.#heldTransfer && this.#isReading) {
      this.#heldTransfer();
      this.#heldTransfer = null;
    }
    if (this.#fromChip.length === 0) return;
    const bytes = Buffer.concat(this.#fromChip.splice(0));
    this.#bridge?.stdin.write(this.#cable.noise.corrupt(bytes));
    this.#cable.onTraffic(bytes.length);
  }

  /** The port vanishes, and the chip sees the bus fall silent. */
  remove() {
    this.#isRemoved = true;
    this.#bridge?.stdin.end();
    this.#bridge = null;
    this.#toChip = Buffer.alloc(0);

    // rp2040js can neither raise this state nor clear it.
    const usb = /** @type {{sieStatus: number, sieStatusUpdated(): void}} */ (
      /** @type {unknown} */ (this.#usb)
    );
    const write = Object.getPrototypeOf(usb).writeUint32.bind(usb);
    this.#usb.writeUint32 = (offset, value) => {
      if (offset === SIE_STATUS) usb.sieStatus &= ~SUSPENDED;
      write(offset, value);
    };
    usb.sieStatus |= SUSPENDED;
    usb.sieStatusUpdated();
    this.#usb.onUSBEnabled = undefined;
  }

  get #isReading() {
    return this.#isOpen && !this.#cable.isStalled && this.#bridge?.stdin.writableNeedDrain === false;
  }

  /** USBCDC drops what does not fit, and would send a lone first byte if the rest were not there already. */
  #fillFifo() {
    const fifo = this.#cdc.txFIFO;
    const count = Math.min(this.#toChip.length, fifo.size - fifo.itemCount);
    if (count === 0) return;
    const bytes = this.#toChip.subarray(0, count);
    this.#toChip = this.#toChip.subarray(count);
    for (const byte of bytes.subarray(0, -1)) fifo.push(byte);
    this.#cdc.sendSerialByte(bytes[count - 1]);
  }

  #startBridge() {
    if (this.#isRemoved) return;
    const bridge = spawn(this.#cable.bridge, [this.#cable.link]);
    this.#bridge = bridge;
    bridge.stdin.on('error', () => {});
    bridge.stdout.on('data', (/** @type {Buffer} */ bytes) => {
      this.#cable.onTraffic(bytes.length);
      if (this.#isRemoved) return;
      this.#toChip = Buffer.concat([this.#toChip, this.#cable.noise.corrupt(bytes)]);
      this.#cable.wake();
    });
    readline
      .createInterface({ input: bridge.stderr })
      .on('line', (line) => this.#isRemoved || this.#handleNotice(line));
    bridge.on('close', () => this.#startBridge());
  }

  /** @param {string} line */
  #handleNotice(line) {
    const [word, number] = line.split(' ');
    if (word === 'ready') {
      this.isReady = true;
    } else if (word === 'open' || word === 'closed') {
      this.#isOpen = word === 'open';
      this.#request(SET_CONTROL_LINE_STATE, this.#isOpen ? 3 : 0);
    } else if (word === 'baud') {
      const coding = Buffer.from([0, 0, 0, 0, 0, 0, 8]);
      coding.writeUInt32LE(Number(number));
      this.#request(SET_LINE_CODING, 0, coding);
    } else {
      throw new Error(line);
    }
    this.#cable.wake();
  }

  /**
   * @param {number} request
   * @param {number} value
   * @param {Uint8Array} [data]
   */
  #request(request, value, data) {
    const setup = Uint8Array.of(0x21, request, value, 0, 0, 0, data?.length ?? 0, 0);
    if (this.#requests.push({ setup, data }) === 1) this.#usb.sendSetupPacket(setup);
  }
}
