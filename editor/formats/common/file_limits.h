#pragma once

// Past any of these a file is refused before the work is done. docs/formats.md lists them.

#include <QtGlobal>

namespace brick::editor::formats {

inline constexpr qint64 kMaxFileBytes = 64 << 20;
inline constexpr qint64 kMaxTextBytes = 8 << 20;
inline constexpr qint64 kMaxLines = 500'000;

inline constexpr qint64 kMaxSide = 40'000;
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A fuzzer would spend all its time on huge blank pictures.
inline constexpr qint64 kMaxFramePixels = 50'000;
#else
inline constexpr qint64 kMaxFramePixels = 25'000'000;
#endif
/// Of all frames together, and again of all the pieces that they are composed from.
inline constexpr qint64 kMaxPixels = 4 * kMaxFramePixels;
inline constexpr qint64 kMaxFileFrames = 10'000;
/// Of a file of C code.
inline constexpr qint64 kMaxArrays = 1'000;
/// Of a progressive JPEG.
inline constexpr qint64 kMaxScans = 100;

inline constexpr qint64 kMaxColours = 65'536;
inline constexpr qint64 kMaxFileNotes = 200'000;
inline constexpr qint64 kMaxSongs = 5'000;
inline constexpr qint64 kMaxWavSeconds = 600;

inline constexpr qint64 kMaxMapSide = 2'048;
/// Of all layers together. A tile is four bytes once decompressed.
inline constexpr qint64 kMaxTiles = 16'000'000;
inline constexpr qint64 kMaxTableFields = 1'000'000;
inline constexpr qint64 kMaxLayers = 1'000;

} // namespace brick::editor::formats
