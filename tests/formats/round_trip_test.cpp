// Each format that goes both ways, through real files.

#include "support/literals.h"
#include "tests/formats/samples.h"
#include "tests/support/property.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace brick;
using namespace brick::editor;
using namespace brick::editor::formats;
using test::anyFrom;

namespace {

SpriteArt anySprite(bool hasGreys) {
    const int width = anyFrom(1, 20);
    const int height = anyFrom(1, 12);
    const int kinds = anyFrom(1, hasGreys ? 10 : 3);
    constexpr std::array kPixels{8, 0, 9, 1, 2, 3, 4, 5, 6, 7};
    SpriteArt art;
    for (int count = anyFrom(1, 3); count > 0; --count) {
        Picture& frame = art.frames.emplace_back(width, height);
        for (int index = 0; index < width * height; ++index)
            frame.set({index % width, index / width}, Pixel(kPixels[anyFrom(0, kinds - 1)]));
    }
    return art;
}

Maze anyMaze() {
    Maze maze{.start = Cell::number(anyFrom(0, kCellCount - 1)), .heading = Direction(anyFrom(0, 3))};
    for (int count = anyFrom(0, 400); count > 0; --count)
        maze.walls.insert(Cell::number(anyFrom(0, kCellCount - 1)));
    maze.walls.erase(maze.start);
    return maze;
}

Colour anyColour(int darkest = 0, int lightest = 255) {
    return {uchar(anyFrom(darkest, lightest)), uchar(anyFrom(darkest, lightest)),
            uchar(anyFrom(darkest, lightest))};
}

/// No two rests follow one another, since MIDI could not tell them from one.
template <class AnyLength>
Melody anyMelody(AnyLength anyLength) {
    Melody melody{anyFrom(limits::kSlowestTempo, limits::kFastestTempo)};
    for (int count = anyFrom(1, 30); count > 0; --count) {
        melody.notes += {Pitch(anyFrom(kLowestPitch, kHighestPitch)), anyLength()};
        if (anyFrom(0, 3) == 0)
            melody.notes += {kRest, std::min<std::uint16_t>(anyLength(), 1440)};
    }
    return melody;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

    template <class Content>
    Content throughFile(const Content& content, const char* key, const ExportOptions& options = {},
                        const Choices& choices = {}) {
        Pack pack;
        const AssetId asset = append(pack, u"Été: \"1\", <2>"_s, content);
        const Format& format = *formatWithKey(QString::fromLatin1(key));
        const QString path = folder_.filePath(u"à b."_s + format.suffixList().first());
        RC_ASSERT(bool(saveExport(*exportAsset(pack, asset, format, options), format, path)));
        const Result<ParsedFile> read = parseFile(path);
        if (!read)
            RC_FAIL(read.problem().toString().toStdString());
        RC_ASSERT(read->format == QLatin1String(key));
        const Fitted back = *fit(*read, {}, choices);
        RC_ASSERT(back.added.size() == 1);
        return assetsOf<Content>(back.pack).last().content;
    }

    QTemporaryDir folder_;

private slots:
    void spritesAsPng() {
        QVERIFY(test::holds([this] {
            const SpriteArt art = anySprite(true);
            RC_ASSERT(throughFile(art, "png", {.scale = anyFrom(1, 10)}) == art);
        }));
    }

    void spritesAsBitmapsWithMasks() {
        for (const char* key : {"pbm", "pgm", "xbm"}) {
            QVERIFY(test::holds([&] {
                const bool hasGreys = key == QByteArrayView("pgm");
                const SpriteArt art = anySprite(hasGreys);
                // These formats have nowhere to say where a strip's frames end.
                const Choices choices{.kind = AssetKind::Sprite,
                                      .shading = hasGreys ? std::optional(Shading::Greys) : std::nullopt,
                                      .zoom = 1,
                                      .frameSize =
                                          QSize(art.frames.first().width(), art.frames.first().height())};
                RC_ASSERT(throughFile(art, key, {}, choices) == art);
            }));
        }
    }

    void spritesAsCArrays() {
        QVERIFY(test::holds([this] {
            const SpriteArt art = anySprite(false);
            RC_ASSERT(throughFile(art, "c") == art);
        }));
    }

    void mazes() {
        for (const char* key : {"text", "tmx", "png"}) {
            QVERIFY(test::holds([&] {
                const Maze maze = anyMaze();
                RC_ASSERT(throughFile(maze, key, {.scale = anyFrom(1, 10)}) == maze);
            }));
        }
    }

    void palettesAsGimp() {
        QVERIFY(test::holds([this] {
            const Palette palette{.ink = anyColour(),
                                  .paper = anyColour(),
                                  .gap = anyColour(),
                                  .backlight = anyColour(),
                                  .colouring = Colouring::Coloured,
                                  .accent = anyColour(),
                                  .secondAccent = anyColour(),
                                  .gradientStart = anyColour(),
                                  .gradientEnd = anyColour()};
            RC_PRE(palette.ink != palette.paper);
            RC_ASSERT(throughFile(palette, "gpl") == palette);
        }));
    }

    void palettesAsHex() {
        QVERIFY(test::holds([this] {
            const Palette palette{.ink = anyColour(0, 127), .paper = anyColour(128, 255)};
            const Palette back = throughFile(palette, "hex");
            RC_ASSERT(back.ink == palette.ink && back.paper == palette.paper);
        }));
    }

    void tunesAsMidi() {
        QVERIFY(test::holds([this] {
            const Melody melody =
                anyMelody([] { return std::uint16_t(anyFrom(1, anyFrom(0, 1) == 0 ? 500 : 65535)); });
            RC_ASSERT(throughFile(melody, "midi") == melody);
        }));
    }

    void tunesAsRtttl() {
        QVERIFY(test::holds([this] {
            const Melody melody =
                anyMelody([] { return std::uint16_t((960 >> anyFrom(0, 5)) * anyFrom(2, 3)); });
            RC_ASSERT(throughFile(melody, "rtttl") == melody);
        }));
    }

    void rtttlQuickensItsTempoForShortNotes() {
        const Pack pack{.tunes = {{u"Trill"_s, {100, {{72, 30}, {74, 480}}}}}};
        const Exported exported = *exportAsset(pack, {AssetKind::Tune, 0}, *formatWithKey(u"rtttl"));
        QCOMPARE(exported.bytes, "Trill:d=4,o=5,b=200:32c,2d\n");
        QVERIFY(exported.remarks.isEmpty());
    }

    void aCArrayIsInThePanelsOrder() {
        Picture picture(2, 9, Pixel::Paper);
        picture.set({1, 0}, Pixel::Ink);
        picture.set({1, 7}, Pixel::Ink);
        picture.set({0, 8}, Pixel::Ink);
        const Pack pack{.sprites = {{u"3 Étoiles"_s, {.frames = {picture}}}}};
        const QByteArray text =
            exportAsset(pack, {AssetKind::Sprite, 0}, *formatWithKey(u"c"))->bytes.simplified();
        QVERIFY2(text.contains("sprite3_etoiles_ink[1][4] = { { 0x00, 0x81, 0x01, 0x00, }, };"), text);
    }

    void aWavHasTheTunesLengthAndPitch() {
        const Pack pack{.tunes = {{u"A6"_s, {120, {{kRest, 480}, {93, 480}}}}}};
        const QByteArray wav = exportAsset(pack, {AssetKind::Tune, 0}, *formatWithKey(u"wav"))->bytes;
        QCOMPARE(wav.size(), 44 + 2 * 48 * 1020);
        const std::span samples(reinterpret_cast<const qint16*>(wav.constData() + 44), 48'000);
        QCOMPARE(std::ranges::max(samples.first(24'000)), 0);
        const auto likeness = [&](int lag) {
            return std::inner_product(samples.begin() + 30'000, samples.begin() + 40'000,
                                      samples.begin() + 30'000 + lag, 0.0);
        };
        // Eleven periods of 1760 Hz are 300 samples.
        QVERIFY(likeness(0) > 1e9 && likeness(300) > 0.99 * likeness(0) && likeness(283) < 0.9 * likeness(0));
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
