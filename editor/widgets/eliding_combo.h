#pragma once

#include "editor/widgets/ignoring_wheel.h"

#include <QComboBox>

namespace brick::editor {

/// A list for a narrow place. QComboBox cuts a long text in mid-letter; this ends it with an ellipsis, and
/// opens wide enough to show every item whole.
class ElidingCombo : public IgnoringWheel<QComboBox> {
public:
    ElidingCombo();

    QString shownText() const;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace brick::editor
