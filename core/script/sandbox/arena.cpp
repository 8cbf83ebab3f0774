#include "core/script/sandbox/arena.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace brick::script {

Arena::Arena() {
    freeLists_.fill(kNone);
    addFree(0, kUnits);
}

std::uint32_t Arena::unitsFor(std::size_t size) {
    return 1 + (std::min(size, kMostMemory) + sizeof(Unit) - 1) / sizeof(Unit);
}

std::uint32_t Arena::blockOf(const void* memory) const {
    return static_cast<const Unit*>(memory) - units_.data() - 1;
}

void* Arena::allocate(std::size_t size, std::uint32_t label) {
    const std::uint32_t count = unitsFor(size);
    if (used_ + count > kMostMemory / sizeof(Unit))
        return nullptr;
    std::uint32_t block = takeFree(count);
    if (block == kNone) {
        joinFreeBlocks();
        block = takeFree(count);
    }
    if (block == kNone)
        return nullptr;
    units_[block].isFree = false;
    units_[block].label = label;
    used_ += units_[block].count;
    trim(block, count);
    return &units_[block] + 1;
}

void* Arena::resize(void* memory, std::size_t size) {
    const Unit header = units_[blockOf(memory)];
    if (unitsFor(size) <= header.count) {
        trim(blockOf(memory), unitsFor(size));
        return memory;
    }
    void* larger = allocate(size, header.label);
    if (larger != nullptr) {
        std::memcpy(larger, memory, (header.count - 1) * sizeof(Unit));
        release(memory);
    }
    return larger;
}

void Arena::release(void* memory) {
    const std::uint32_t block = blockOf(memory);
    used_ -= units_[block].count;
    addFree(block, units_[block].count);
}

std::uint32_t Arena::labelOf(const void* memory) const {
    const std::uintptr_t offset = std::uintptr_t(memory) - std::uintptr_t(units_.data());
    return offset < sizeof units_ ? units_[blockOf(memory)].label : 0;
}

int Arena::takeWork() {
    return std::exchange(work_, 0);
}

void Arena::addFree(std::uint32_t block, std::uint32_t count) {
    units_[block] = {std::uint16_t(count), true, std::exchange(freeLists_[std::min(count, kLarge)], block)};
}

std::uint32_t Arena::takeFree(std::uint32_t count) {
    for (std::uint32_t list = std::min(count, kLarge); list <= kLarge; ++list) {
        for (std::uint32_t* link = &freeLists_[list]; *link != kNone; link = &units_[*link].label) {
            ++work_;
            if (units_[*link].count >= count)
                return std::exchange(*link, units_[*link].label);
        }
    }
    return kNone;
}

void Arena::trim(std::uint32_t block, std::uint32_t count) {
    if (const std::uint32_t spare = units_[block].count - count; spare > 0) {
        units_[block].count = count;
        used_ -= spare;
        addFree(block + count, spare);
    }
}

void Arena::joinFreeBlocks() {
    freeLists_.fill(kNone);
    for (std::uint32_t block = 0, end = 0; block < kUnits; block = end) {
        end = block + units_[block].count;
        ++work_;
        if (!units_[block].isFree)
            continue;
        for (; end < kUnits && units_[end].isFree; ++work_)
            end += units_[end].count;
        addFree(block, end - block);
    }
}

} // namespace brick::script
