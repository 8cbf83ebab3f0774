#pragma once

#include "core/script/sandbox/budget.h"

#include <array>
#include <cstdint>

namespace brick::script {

/// All of a script's memory. It owns nothing outside itself, so it can be dropped or copied at any moment.
class Arena {
public:
    /// Clears no memory.
    Arena();

    /// Null if there is no room. `label` stays with the block.
    void* allocate(std::size_t size, std::uint32_t label = 0);
    /// Null if there is no room, and the block then stays as it is.
    void* resize(void* memory, std::size_t size);
    void release(void* memory);

    /// `memory` is what allocate() gave. For anything outside the arena the label is 0.
    std::uint32_t labelOf(const void* memory) const;
    std::size_t used() const { return used_ * sizeof(Unit); }
    /// How many blocks it has looked at since the last call.
    int takeWork();

private:
    /// A block is one of these as its header, and then more of them as its memory.
    struct alignas(8) Unit {
        std::uint16_t count;
        bool isFree;
        /// In a free block, the next of its list.
        std::uint32_t label;
    };

    /// The room beyond kMostMemory is for the gaps between blocks.
    static constexpr std::uint32_t kUnits = (kMostMemory + 24 * 1024) / sizeof(Unit);
    static constexpr std::uint32_t kNone = kUnits;
    /// Each size below this has a free list of its own. All larger blocks share the last list.
    static constexpr std::uint32_t kLarge = 24;

    static std::uint32_t unitsFor(std::size_t size);
    std::uint32_t blockOf(const void* memory) const;
    void addFree(std::uint32_t block, std::uint32_t count);
    std::uint32_t takeFree(std::uint32_t count);
    void trim(std::uint32_t block, std::uint32_t count);
    void joinFreeBlocks();

    std::array<Unit, kUnits> units_;
    std::array<std::uint32_t, kLarge + 1> freeLists_;
    std::uint32_t used_ = 0;
    int work_ = 0;
};

} // namespace brick::script
