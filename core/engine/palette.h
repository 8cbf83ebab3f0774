#pragma once

#include <array>
#include <cstdint>

namespace brick {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// The desktop theme under which the Automatic choice takes a palette.
enum class Scheme : std::uint8_t { None, Light, Dark };

/// Whether the slots of a Scene have colours of their own.
enum class Colouring : std::uint8_t { Monochrome, Coloured };

/// How the screen looks. Strengths are percentages.
struct Palette {
    Colour ink{0x0f, 0x28, 0x08};
    Colour paper{0x84, 0xa4, 0x58};
    Colour gap{0x78, 0x96, 0x50};
    Colour backlight{0x9c, 0xbd, 0x6c};
    /// 100 is the real panel's response time.
    std::uint8_t ghosting = 100;
    std::uint8_t gapStrength = 50;
    std::uint8_t shadow = 40;
    Scheme scheme = Scheme::None;

    // The rest counts only when Coloured.
    Colouring colouring = Colouring::Monochrome;
    Colour accent = ink;
    Colour secondAccent = ink;
    Colour gradientStart = ink;
    Colour gradientEnd = ink;
    /// For the Spot slots. Black stands for one that suits the paper: green, yellow, violet, blue, orange and
    /// red, in that order.
    std::array<Colour, 6> spots{};
    /// The share of the colour wheel that the gradient runs through on top of its own change.
    std::uint8_t rainbow = 0;
    std::uint8_t glow = 0;
    /// Faint circuit traces behind the cells.
    std::uint8_t traces = 0;

    friend constexpr bool operator==(const Palette&, const Palette&) = default;
};

/// With the backlight off, by daylight alone.
constexpr Palette unlit(Palette palette) {
    for (Colour* colour : {&palette.paper, &palette.gap})
        for (std::uint8_t* channel : {&colour->red, &colour->green, &colour->blue})
            *channel = *channel * 3 / 4;
    palette.backlight = {};
    return palette;
}

} // namespace brick
