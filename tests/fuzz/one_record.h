#pragma once

#include "tests/support/fake_platform.h"

namespace brick::test {

/// Answers with the same bytes whatever is asked for.
struct OneRecordPlatform final : FakePlatform, Store {
    Store& store() override { return *this; }
    std::span<const std::uint8_t> read(RecordId /*id*/) override { return record; }
    void write(RecordId /*id*/, std::span<const std::uint8_t> /*bytes*/) override {}

    std::span<const std::uint8_t> record;
};

} // namespace brick::test
