/**
 * avr8js finds each instruction by a long chain of tests, and looks at its timers after each. This runs the
 * commonest ones in a tight loop, and leaves the rest to it. A test holds the two together, bit for bit.
 *
 * The loop compiles to a jump table with no calls only while `Op` and all that it uses stay in this file.
 */
import { CPU } from 'avr8js';

// prettier-ignore
const enum Op {
  Other = 1, LDI, MOV, MOVW, SWAP,
  ADD, ADC, SUB, SUBI, SBC, SBCI, CP, CPI, CPC, ADIW, SBIW, DEC, AND, ANDI, OR, ORI, EOR, LSR, ROR, CLI,
  BRBS, BRBC, CPSE, RJMP, RCALL, RET, PUSH, POP, IN, OUT, LDS, STS, LDD, STD, LPM,
}

const [Y, Z] = [28, 30];
const IO_START = 0x20;
const SP = 0x5d;
const SREG = 0x5f;
/** A stack that has run out of RAM is left to avr8js. */
const RAM_START = 0x100;
const CARRY = 0x01;
const ZERO = 0x02;
const INTERRUPTS = 0x80;
/** Of RET. */
const LONGEST_CYCLES = 4;

/** As the instruction set manual has them, but `h` is a register from r16, `w` a pair from r24, and `j` is signed. */
const FORMS: [bits: string, op: Op][] = [
  ['1110 kkkk hhhh kkkk', Op.LDI],
  ['0010 11rd dddd rrrr', Op.MOV],
  ['0000 0001 dddd rrrr', Op.MOVW],
  ['1001 010d dddd 0010', Op.SWAP],
  ['0000 11rd dddd rrrr', Op.ADD],
  ['0001 11rd dddd rrrr', Op.ADC],
  ['0001 10rd dddd rrrr', Op.SUB],
  ['0101 kkkk hhhh kkkk', Op.SUBI],
  ['0000 10rd dddd rrrr', Op.SBC],
  ['0100 kkkk hhhh kkkk', Op.SBCI],
  ['0001 01rd dddd rrrr', Op.CP],
  ['0011 kkkk hhhh kkkk', Op.CPI],
  ['0000 01rd dddd rrrr', Op.CPC],
  ['1001 0110 kkww kkkk', Op.ADIW],
  ['1001 0111 kkww kkkk', Op.SBIW],
  ['1001 010d dddd 1010', Op.DEC],
  ['0010 00rd dddd rrrr', Op.AND],
  ['0111 kkkk hhhh kkkk', Op.ANDI],
  ['0010 10rd dddd rrrr', Op.OR],
  ['0110 kkkk hhhh kkkk', Op.ORI],
  ['0010 01rd dddd rrrr', Op.EOR],
  ['1001 010d dddd 0110', Op.LSR],
  ['1001 010d dddd 0111', Op.ROR],
  ['1001 0100 1111 1000', Op.CLI],
  ['1111 00jj jjjj jrrr', Op.BRBS],
  ['1111 01jj jjjj jrrr', Op.BRBC],
  ['0001 00rd dddd rrrr', Op.CPSE],
  ['1100 jjjj jjjj jjjj', Op.RJMP],
  ['1101 jjjj jjjj jjjj', Op.RCALL],
  ['1001 0101 0000 1000', Op.RET],
  ['1001 001d dddd 1111', Op.PUSH],
  ['1001 000d dddd 1111', Op.POP],
  ['1011 0kkd dddd kkkk', Op.IN],
  ['1011 1kkd dddd kkkk', Op.OUT],
  ['1001 000d dddd 0000', Op.LDS],
  ['1001 001d dddd 0000', Op.STS],
  ['10k0 kk0d dddd rkkk', Op.LDD],
  ['10k0 kk1d dddd rkkk', Op.STD],
  ['1001 000d dddd 010k', Op.LPM],
];

/** By opcode, so that it holds whatever is written to the flash. An entry is 0 until its opcode is first met. */
const DECODED = new Int32Array(0x10000);

const PATTERNS = FORMS.map(([form, op]) => {
  const letters = form.replaceAll(' ', '');
  return { op, letters, pattern: new RegExp(letters.replace(/[a-z]/g, '.')) };
});

/** Packs the `Op`, the operands d and r, and the constant. */
function decode(opcode: number): number {
  const bits = opcode.toString(2).padStart(16, '0');
  const { op, letters } = PATTERNS.find(({ pattern }) => pattern.test(bits)) ?? { op: Op.Other, letters: '' };
  const fields: Record<string, number> = {};
  [...letters].forEach((letter, place) => {
    const bit = Number(bits[place]);
    fields[letter] = 2 * (fields[letter] ?? (letter === 'j' ? -bit : 0)) + bit;
  });
  const { h, w, j = 0, k = j, r = 0 } = fields;
  const d = h !== undefined ? 16 + h : w !== undefined ? 24 + 2 * w : (fields.d ?? 0);
  return op | (d << 6) | (r << 11) | (k << 16);
}

/** The flags H, S, V, N, Z and C. An index is a result, with the carries into bits 7, 8 and 1 above it. */
const FLAGS = Uint8Array.from({ length: 0x800 }, (_, index) => {
  const bit = (place: number): number => (index >> place) & 1;
  const [n, v, z] = [bit(7), bit(8) ^ bit(9), Number((index & 0xff) === 0)];
  return (bit(10) << 5) | ((n ^ v) << 4) | (v << 3) | (n << 2) | (z << 1) | bit(9);
});

/** A sum or difference of a and b has the `carries` a ^ b ^ result. avr8js takes H from bit 0, not bit 3. */
const flagsOf = (result: number, carries: number): number =>
  FLAGS[(result & 0xff) | ((carries & 0x180) << 1) | ((carries & 2) << 9)] ?? 0;

/**
 * Runs for fewer than `cycles`, in which nothing may fall due. It stops before whatever a hook watches, or could let an
 * interrupt in. Returns the lowest value that the stack pointer has had.
 */
export function runCommonInstructions(cpu: CPU, cycles: number): number {
  const { data, dataView, progMem, progBytes, readHooks, writeHooks } = cpu;
  const isInterruptWaiting = cpu.nextInterrupt >= 0;
  const ramEnd = data.length;
  let { pc } = cpu;
  let sreg = dataView.getUint8(SREG);
  let lowestSp = dataView.getUint16(SP, true);
  let spent = 0;
  const lastStart = isInterruptWaiting && sreg & INTERRUPTS ? 0 : (cycles - LONGEST_CYCLES) | 0;

  run: for (; spent < lastStart; spent++, pc++) {
    const decoded = DECODED[progMem[pc] ?? 0] ?? 0;
    const d = (decoded >> 6) & 31;
    const r = (decoded >> 11) & 31;
    const k = decoded >> 16;
    const rd = data[d] ?? 0;
    const rr = data[r] ?? 0;
    const op: Op = decoded & 63;
    let result, address, sp: number;

    switch (op) {
      case Op.LDI:
        data[d] = k;
        break;
      case Op.MOV:
        data[d] = rr;
        break;
      case Op.MOVW:
        dataView.setUint16(2 * d, dataView.getUint16(2 * r, true), true);
        break;
      case Op.SWAP:
        data[d] = (rd << 4) | (rd >> 4);
        break;

      case Op.ADD:
        data[d] = result = rd + rr;
        sreg = (sreg & 0xc0) | flagsOf(result, rd ^ rr ^ result);
        break;
      case Op.ADC:
        data[d] = result = rd + rr + (sreg & CARRY);
        sreg = (sreg & 0xc0) | flagsOf(result, rd ^ rr ^ result);
        break;
      case Op.SUB:
      case Op.CP:
        result = rd - rr;
        if (op === Op.SUB) data[d] = result;
        sreg = (sreg & 0xc0) | flagsOf(result, rd ^ rr ^ result);
        break;
      case Op.SUBI:
      case Op.CPI:
        result = rd - k;
        if (op === Op.SUBI) data[d] = result;
        sreg = (sreg & 0xc0) | flagsOf(result, rd ^ k ^ result);
        break;
      case Op.SBC:
      case Op.SBCI:
      case Op.CPC: {
        const operand = op === Op.SBCI ? k : rr;
        result = rd - operand - (sreg & CARRY);
        if (op !== Op.CPC) data[d] = result;
        // Z can only stay set. avr8js also clears it at 0 - 255 - 1.
        const cleared = result === 0 && sreg & ZERO ? 0 : ZERO;
        sreg = (sreg & 0xc0) | (flagsOf(result, rd ^ operand ^ result) & ~cleared);
        break;
      }
      case Op.ADIW:
      case Op.SBIW: {
        const word = dataView.getUint16(d, true);
        result = op === Op.ADIW ? word + k : word - k;
        dataView.setUint16(d, result, true);
        const flags = flagsOf((result >> 8) | Number((result & 0xff) !== 0), ((word ^ result) >> 8) & 0x180);
        // avr8js has SBIW set H too.
        sreg = (sreg & 0xc0) | flags | (op === Op.ADIW ? sreg & 0x20 : ((word ^ k ^ result) & 2) << 4);
        spent++;
        break;
      }
      case Op.DEC:
        data[d] = result = rd - 1;
        sreg = (sreg & 0xe1) | flagsOf(result, rd === 0x80 ? 0x80 : 0);
        break;

      case Op.AND:
      case Op.ANDI:
        data[d] = result = rd & (op === Op.AND ? rr : k);
        sreg = (sreg & 0xe1) | (FLAGS[result] ?? 0);
        break;
      case Op.OR:
      case Op.ORI:
        data[d] = result = rd | (op === Op.OR ? rr : k);
        sreg = (sreg & 0xe1) | (FLAGS[result] ?? 0);
        break;
      case Op.EOR:
        data[d] = result = rd ^ rr;
        sreg = (sreg & 0xe1) | (FLAGS[result] ?? 0);
        break;
      case Op.LSR:
      case Op.ROR:
        data[d] = result = (rd >> 1) | (op === Op.ROR ? (sreg & CARRY) << 7 : 0);
        sreg = (sreg & 0xe0) | flagsOf(result, ((rd & 1) << 8) | (result & 0x80));
        break;
      case Op.CLI:
        sreg &= ~INTERRUPTS;
        break;

      case Op.BRBS:
      case Op.BRBC:
        if (((sreg >> r) & 1) !== (op === Op.BRBS ? 1 : 0)) break;
        pc += k;
        spent++;
        break;
      case Op.CPSE: {
        if (rd !== rr) break;
        const next = progMem[pc + 1] ?? 0;
        // LDS, STS, JMP and CALL have two words.
        const words = (next & 0xfc0f) === 0x9000 || (next & 0xfe0c) === 0x940c ? 2 : 1;
        pc += words;
        spent += words;
        break;
      }
      case Op.RJMP:
        pc += k;
        spent++;
        break;
      case Op.RCALL:
        sp = dataView.getUint16(SP, true);
        if (sp < RAM_START || sp >= ramEnd) break run;
        data[sp] = pc + 1;
        data[sp - 1] = (pc + 1) >> 8;
        dataView.setUint16(SP, sp - 2, true);
        lowestSp = Math.min(lowestSp, sp - 2);
        pc += k;
        spent += 2;
        break;
      case Op.RET:
        sp = dataView.getUint16(SP, true) + 2;
        if (sp < RAM_START || sp >= ramEnd) break run;
        dataView.setUint16(SP, sp, true);
        pc = (((data[sp - 1] ?? 0) << 8) | (data[sp] ?? 0)) - 1;
        spent += 3;
        break;

      case Op.PUSH:
        sp = dataView.getUint16(SP, true);
        if (sp < RAM_START || sp >= ramEnd) break run;
        data[sp] = rd;
        dataView.setUint16(SP, sp - 1, true);
        lowestSp = Math.min(lowestSp, sp - 1);
        spent++;
        break;
      case Op.POP:
        sp = dataView.getUint16(SP, true) + 1;
        if (sp < RAM_START || sp >= ramEnd) break run;
        dataView.setUint16(SP, sp, true);
        data[d] = data[sp] ?? 0;
        spent++;
        break;
      case Op.IN:
        address = IO_START + k;
        if (readHooks[address]) break run;
        data[d] = address === SREG ? sreg : (data[address] ?? 0);
        break;
      case Op.OUT:
        address = IO_START + k;
        if (writeHooks[address] || isInterruptWaiting) break run;
        if (address === SREG) sreg = rd;
        else data[address] = rd;
        lowestSp = Math.min(lowestSp, dataView.getUint16(SP, true));
        break;
      case Op.LDS:
      case Op.LDD:
        address = op === Op.LDS ? (progMem[pc + 1] ?? -1) : dataView.getUint16(r ? Y : Z, true) + k;
        if (address === SREG || readHooks[address]) break run;
        data[d] = data[address] ?? 0;
        if (op === Op.LDS) pc++;
        spent++;
        break;
      case Op.STS:
      case Op.STD:
        address = op === Op.STS ? (progMem[pc + 1] ?? -1) : dataView.getUint16(r ? Y : Z, true) + k;
        if (address <= SREG || writeHooks[address]) break run;
        data[address] = rd;
        if (op === Op.STS) pc++;
        spent++;
        break;
      case Op.LPM:
        address = dataView.getUint16(Z, true);
        data[d] = progBytes[address] ?? 0;
        if (k) dataView.setUint16(Z, address + 1, true);
        spent += 2;
        break;
      default:
        break run;
    }
  }

  data[SREG] = sreg;
  cpu.pc = pc %= progMem.length;
  cpu.cycles += spent;
  const opcode = progMem[pc] ?? 0;
  DECODED[opcode] ||= decode(opcode);
  return lowestSp;
}

/**
 * V8 compiles the loop anew for each branch that it meets late, and may then be left with code of half the speed. So
 * it meets them all here.
 */
function warmUp(): void {
  const cpu = new CPU(Uint16Array.of(0, 0x100, 0));
  cpu.readHooks[1] = () => 0;
  cpu.writeHooks[1] = () => false;
  for (const byte of [1, 1, 2])
    for (const { letters } of PATTERNS)
      for (const bit of '01') {
        cpu.progMem[0] = parseInt(letters.replace(/[a-z]/g, bit), 2);
        cpu.data.fill(byte);
        cpu.pc = 0;
        cpu.nextInterrupt = byte === 1 ? -1 : 0;
        runCommonInstructions(cpu, LONGEST_CYCLES + 1);
      }
}
warmUp();
