/** For `beforeLoad`: records every sample that the page sends to its audio output. */
export function recordLoudspeaker() {
  const { connect } = AudioNode.prototype;
  const recording = (window.recording = { samples: [], sampleRate: 0 });
  let tap;
  async function keepSamples(track) {
    for await (const audio of new MediaStreamTrackProcessor({ track, maxBufferSize: 10_000 }).readable) {
      const samples = new Float32Array(audio.numberOfFrames);
      audio.copyTo(samples, { planeIndex: 0, format: 'f32-planar' });
      recording.samples.push(...samples);
      recording.sampleRate = audio.sampleRate;
      audio.close();
    }
  }
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      tap = new MediaStreamAudioDestinationNode(this);
      // A source that never ends keeps the recording going through silence.
      const silence = new ConstantSourceNode(this, { offset: 0 });
      silence.connect(tap);
      silence.start();
      void keepSamples(tap.stream.getAudioTracks()[0]);
    }
  };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) connect.call(this, tap);
    return connect.call(this, target, ...rest);
  };
}

/** Far below what anyone hears. */
const SILENT = 1e-4;

/** The last `seconds` of the recording, or as much as there is. */
export async function lastSound(page, seconds) {
  const { packed, sampleRate } = await page.evaluate((seconds) => {
    const { samples, sampleRate } = window.recording;
    return { packed: JSON.stringify(samples.slice(-seconds * sampleRate)), sampleRate };
  }, seconds);
  const samples = JSON.parse(packed);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return {
    peak,
    isSilent: samples.length > 0 && peak < SILENT,
    /** The amplitude of the sine wave at this pitch. */
    levelAt(hz) {
      const sumWith = (wave) =>
        samples.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hz * at) / sampleRate), 0);
      return (2 * Math.hypot(sumWith(Math.sin), sumWith(Math.cos))) / (samples.length || 1);
    },
    /** When each stretch louder than `level` began and ended. */
    beeps(level) {
      const found = [];
      for (const [at, sample] of samples.entries()) {
        if (Math.abs(sample) < level) continue;
        const ms = (1000 * at) / sampleRate;
        if (ms - found.at(-1)?.endMs < 5) found.at(-1).endMs = ms;
        else found.push({ startMs: ms, endMs: ms });
      }
      return found;
    },
  };
}
