#pragma once

#include "core/pack/pack_view.h"

#include <QByteArray>

namespace brick {

/// A pack's image together with its view. Copies share the bytes.
class CompiledPack {
public:
    /// The built-in pack.
    CompiledPack();

    /// None if `image` is not a valid image.
    static std::optional<CompiledPack> open(const QByteArray& image);

    const QByteArray& image() const { return image_; }
    /// What the pack lacks comes from the built-in one.
    const PackView& view() const { return view_; }

private:
    CompiledPack(QByteArray image, const PackView& view) : image_(std::move(image)), view_(view) {}

    QByteArray image_;
    PackView view_;
};

} // namespace brick
