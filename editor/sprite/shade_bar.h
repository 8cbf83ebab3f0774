#pragma once

#include "editor/grid/drawing.h"
#include "editor/widgets/tool_row.h"

namespace brick::editor {

/// Chooses what the pen draws with: ink, seven greys, paper or transparent.
class ShadeBar : public ToolRow {
    Q_OBJECT

public:
    explicit ShadeBar(Drawing& drawing);

    void setColours(const Palette& colours);

private:
    /// Indexed by Pixel.
    std::array<QAction*, int(Pixel::Clear) + 1> shades_{};
    std::optional<Palette> colours_;
};

} // namespace brick::editor
