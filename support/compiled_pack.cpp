#include "support/compiled_pack.h"

#include "core/pack/builtin.h"
#include "support/bytes.h"

namespace brick {
namespace {

const PackView& builtinView() {
    static const PackView view = openBuiltinPack();
    return view;
}

} // namespace

CompiledPack::CompiledPack()
    : image_(QByteArray::fromRawData(reinterpret_cast<const char*>(builtinImage().data()),
                                     qsizetype(builtinImage().size()))),
      view_(builtinView()) {}

std::optional<CompiledPack> CompiledPack::open(const QByteArray& image) {
    const auto view = PackView::open(asSpan(image));
    if (!view)
        return std::nullopt;
    return CompiledPack(image, view->completedBy(builtinView()));
}

} // namespace brick
