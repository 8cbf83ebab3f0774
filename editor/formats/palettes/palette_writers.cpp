#include "editor/formats/palettes/palette_formats.h"
#include "support/literals.h"

namespace brick::editor::formats {

Exported writeGimpPalette(const Asset<Palette>& palette, const ExportOptions& /*options*/) {
    const bool isColoured = palette.content.colouring == Colouring::Coloured;
    QString text = u"GIMP Palette\nName: %1\nColumns: 4\n#\n"_s.arg(palette.name.simplified());
    for (const auto& [name, member] :
         std::span(kSwatchRoles).first(isColoured ? kSwatchRoles.size() : kMonochromeRoles)) {
        const Colour colour = palette.content.*member;
        text += QString::asprintf("%3d %3d %3d\t%s\n", colour.red, colour.green, colour.blue, name.data());
    }
    return {text.toUtf8()};
}

Exported writeHexPalette(const Asset<Palette>& palette, const ExportOptions& /*options*/) {
    return {.bytes = u"%1\n%2\n"_s.arg(hexOf(palette.content.ink).mid(1), hexOf(palette.content.paper).mid(1))
                         .toLatin1(),
            .remarks = {
                Formats::tr("Only ink and paper were written; a GIMP palette holds the other colours too.")}};
}

} // namespace brick::editor::formats
