#pragma once

#include "core/engine/store.h"

#include <map>
#include <vector>

namespace brick {

/// A store that forgets everything with the program.
class MemoryStore final : public Store {
public:
    using Records = std::map<RecordId, std::vector<std::uint8_t>>;

    std::span<const std::uint8_t> read(RecordId id) override {
        const auto found = records.find(id);
        return found == records.end() ? std::span<const std::uint8_t>() : found->second;
    }

    void write(RecordId id, std::span<const std::uint8_t> bytes) override {
        if (bytes.empty())
            records.erase(id);
        else
            records[id].assign(bytes.begin(), bytes.end());
    }

    Records records;
};

} // namespace brick
