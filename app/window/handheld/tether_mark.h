#pragma once

#include "core/engine/palette.h"
#include "emulator/phone/overlay.h"

namespace brick::app {

/// Says on a phone that it is joined to the handheld, in the handheld's colours.
class TetherMark : public emulator::Overlay {
    Q_OBJECT

public:
    /// An empty `text` takes it away.
    void setMark(const QString& text, const Palette& palette, bool isConnected);
    void paint(QPainter& painter, Stage& stage) override;

private:
    QString text_;
    Palette palette_;
    bool isConnected_ = false;
};

} // namespace brick::app
