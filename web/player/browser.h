#pragma once

// What the player asks of the page. web/page/player.js provides these.

#include <cstddef>
#include <cstdint>

#define BRICK_IMPORT(name) __attribute__((import_module("browser"), import_name(#name))) name

namespace brick::web::browser {

/// Shows a part of the glass. `pixels` are all of it, as rows of red, green, blue and alpha.
void BRICK_IMPORT(showPixels)(const void* pixels, int x, int y, int width, int height);
/// The samples of a new tone are ready to be rendered.
void BRICK_IMPORT(startSound)();
void BRICK_IMPORT(vibrate)(int milliseconds);
/// Gives the size of what is stored under `name`, and copies it to `bytes` if that is within `room`.
std::size_t BRICK_IMPORT(load)(const char* name, void* bytes, std::size_t room);
/// No bytes remove it.
void BRICK_IMPORT(save)(const char* name, const void* bytes, std::size_t size);
std::uint32_t BRICK_IMPORT(random)();
/// To the browser's console.
void BRICK_IMPORT(print)(const char* text, std::size_t size);

double BRICK_IMPORT(sine)(double angle);
double BRICK_IMPORT(cosine)(double angle);
double BRICK_IMPORT(power)(double base, double exponent);

} // namespace brick::web::browser

#undef BRICK_IMPORT
