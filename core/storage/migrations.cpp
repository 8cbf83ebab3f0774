#include "core/storage/migrations.h"

namespace brick {
namespace {

// Version 1 had no tags. Version 2 tags the same fields from 1, in the same order, so their sizes are all
// that is needed here.

/// The phone's and Snake's together: four choices, six numbers and the language.
constexpr auto kSettingsSizes = std::to_array<int>({6, 6, 6, 6, 1, 1, 1, 1, 1, 1, 4});
/// Where they were. Today's have the number 1.
constexpr Store::RecordId kSettingsOfVersion1{Store::Kind::Settings};

/// The snake's tail and length, then a byte for each segment.
constexpr int kBodySize = -1;
/// Level, steering, seed, rules, maze, body; score, steps, foods, growth, foods towards a bonus, state and
/// meal; heading, random numbers, food and bonus.
constexpr auto kGameSizes = std::to_array<int>({1, 1, 4, 48, 26, kBodySize, 4, 4, 2, 2, 1, 1, 1, 1, 4, 1, 7});
constexpr std::uint8_t kPausedRankingTag = 100;

void addTags(TagWriter& fields, std::span<const int> sizes, ByteSpan bytes) {
    std::uint8_t tag = 0;
    for (const int listed : sizes) {
        const std::size_t wanted = listed != kBodySize ? listed : bytes.size() >= 2 ? 2 + bytes[1] : 0;
        const ByteSpan field = bytes.first(std::min(wanted, bytes.size()));
        fields.block(++tag, [field](ByteWriter& writer) { writer.append(field); });
        bytes = bytes.subspan(field.size());
    }
}

Record recordOfVersion1(Store::Kind kind, ByteSpan bytes) {
    return Record::of([&](TagWriter& fields) {
        if (kind == Store::Kind::Settings) {
            addTags(fields, kSettingsSizes, bytes);
        } else if (kind == Store::Kind::Scores) {
            // A count came before the entries.
            addTags(fields, std::array{int(bytes.size()) - 1}, bytes.subspan(1));
        } else {
            addTags(fields, kGameSizes, bytes.subspan(1));
            fields(kPausedRankingTag, bytes[0]);
        }
    });
}

} // namespace

Record readRecord(Store& store, Store::RecordId id) {
    ByteSpan bytes = store.read(id);
    if (bytes.empty() && id.kind == Store::Kind::Settings && id.number == 1)
        bytes = store.read(kSettingsOfVersion1);
    return bytes.size() >= 2 && bytes[0] == 1 ? recordOfVersion1(id.kind, bytes.subspan(1)) : Record(bytes);
}

Record gameOfVersion1(ByteSpan bytes) {
    return Record::of([bytes](TagWriter& fields) { addTags(fields, kGameSizes, bytes); });
}

} // namespace brick
