#pragma once

#include "handheld/storage/flash.h"

namespace brick::firmware {

/// The Pico's own flash. The program runs from it, so all else stands still while it is written.
class ChipFlash final : public storage::Flash {
public:
    ByteSpan bytes() const override { return {reinterpret_cast<const std::uint8_t*>(kAddress), kSize}; }
    void eraseBlock(std::uint32_t offset) override;
    void program(std::uint32_t offset, ByteSpan pages) override;
};

} // namespace brick::firmware
