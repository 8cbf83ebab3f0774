#pragma once

// Little-endian serialisation of integers, enums and bools. The reader and the writer are called alike, so
// one function template describes a record for both.

#include <cstdint>
#include <span>

namespace brick {

using ByteSpan = std::span<const std::uint8_t>;

class ByteWriter {
public:
    explicit ByteWriter(std::span<std::uint8_t> buffer) : buffer_(buffer) {}

    template <class... Values>
    void operator()(const Values&... values) {
        (put(std::uint32_t(values), sizeof values), ...);
    }

    void append(ByteSpan bytes) {
        for (const std::uint8_t byte : bytes)
            put(byte, 1);
    }
    void append(const ByteWriter& other) {
        isOk_ = isOk_ && other.isOk();
        append(other.written());
    }

    /// False once something did not fit.
    bool isOk() const { return isOk_; }
    ByteSpan written() const { return buffer_.first(size_); }

private:
    void put(std::uint32_t value, std::size_t size) {
        isOk_ = isOk_ && size <= buffer_.size() - size_;
        for (; isOk_ && size > 0; --size, value >>= 8)
            buffer_[size_++] = std::uint8_t(value);
    }

    std::span<std::uint8_t> buffer_;
    std::size_t size_ = 0;
    bool isOk_ = true;
};

class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

    /// Values past the end read as zero.
    template <class... Values>
    void operator()(Values&... values) {
        ((values = Values(take(sizeof values))), ...);
    }

    /// False once a value lay past the end.
    bool isOk() const { return isOk_; }
    ByteSpan rest() const { return rest_; }

private:
    std::uint32_t take(std::size_t size) {
        isOk_ = isOk_ && size <= rest_.size();
        if (!isOk_)
            return 0;
        std::uint32_t value = 0;
        for (std::size_t i = size; i-- > 0;)
            value = value << 8 | rest_[i];
        rest_ = rest_.subspan(size);
        return value;
    }

    ByteSpan rest_;
    bool isOk_ = true;
};

} // namespace brick
