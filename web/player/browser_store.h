#pragma once

#include "core/engine/store.h"
#include "core/storage/record.h"
#include "web/player/browser.h"

#include <string>
#include <vector>

namespace brick::web {

/// Keeps records in the browser, each under a name of its own, so that two tabs do not undo each other's.
class BrowserStore final : public Store {
public:
    std::span<const std::uint8_t> read(RecordId id) override { return load(nameOf(id)); }
    void write(RecordId id, std::span<const std::uint8_t> bytes) override {
        // A page from a newer Brickphone may have stored it, and this one cannot read it.
        if (const auto stored = read(id); stored.empty() || stored.front() <= Record::kVersion)
            save(nameOf(id), bytes);
    }

    /// These also take what is too large for a record. The bytes are valid until the next call.
    std::span<const std::uint8_t> load(const std::string& name) {
        bytes_.resize(browser::load(name.c_str(), nullptr, 0));
        browser::load(name.c_str(), bytes_.data(), bytes_.size());
        return bytes_;
    }
    static void save(const std::string& name, std::span<const std::uint8_t> bytes) {
        browser::save(name.c_str(), bytes.data(), bytes.size());
    }

private:
    static std::string nameOf(RecordId id) {
        return std::to_string(id.app) + '.' + std::to_string(int(id.kind)) + '.' + std::to_string(id.number);
    }

    std::vector<std::uint8_t> bytes_;
};

} // namespace brick::web
