#include "editor/formats/tunes/tune_formats.h"
#include "emulator/look/synthesiser.h"

#include <QDataStream>

namespace brick::editor::formats {

Exported writeWav(const Asset<Melody>& tune, const ExportOptions& /*options*/) {
    constexpr int kSamplesPerMs = 48;
    constexpr quint32 kSampleRate = kSamplesPerMs * 1000;
    // The housing rings on a little after the last note.
    constexpr Millis kRing{20};
    const Tune notes = tune.content.tune();
    checkLimit(notes.length().count() / 1000, kMaxWavSeconds, Formats::tr("seconds"));

    QList<std::int16_t> samples(qsizetype((notes.length() + kRing).count()) * kSamplesPerMs);
    emulator::Synthesiser synthesiser(kSampleRate);
    std::span<std::int16_t> left(samples.data(), samples.size());
    for (Millis now{}; now < notes.length();) {
        const Tone tone = notes.toneAt(now);
        synthesiser.play(tone);
        synthesiser.render(left.first(tone.length.count() * kSamplesPerMs));
        left = left.subspan(tone.length.count() * kSamplesPerMs);
        now += tone.length;
    }
    synthesiser.render(left);

    constexpr quint16 kPcm = 1;
    constexpr quint16 kChannels = 1;
    constexpr quint16 kSampleBytes = 2;
    const quint32 size = samples.size() * kSampleBytes;
    Exported exported;
    QDataStream stream(&exported.bytes, QDataStream::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << 36 + size;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32(16) << kPcm << kChannels << kSampleRate << kSampleRate * kSampleBytes << kSampleBytes
           << quint16(8 * kSampleBytes);
    stream.writeRawData("data", 4);
    stream.writeBytes(reinterpret_cast<const char*>(samples.constData()), size);
    return exported;
}

} // namespace brick::editor::formats
