#pragma once

#include "editor/tune/audition.h"
#include "editor/widgets/asset_editor.h"

class QCheckBox;
class QSpinBox;

namespace brick::editor {

class Fold;
class PianoRoll;
class ToolRow;

/// A piano roll with its transport, and a panel of the game events that play the tune.
class TuneEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit TuneEditor(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> makeClipboardActions();
    QList<QAction*> makeNoteActions();
    QList<QAction*> makeTuneActions();
    void addSettings(ToolRow& bar);
    QWidget* makeEventBox();
    void transpose(int semitones);
    void assign(TuneEvent event, bool isAssigned);

    Audition audition_;
    PianoRoll* roll_;
    Fold* eventPanel_ = nullptr;
    QSpinBox* tempo_;
    QSpinBox* finalRest_;
    std::array<QCheckBox*, kTuneEventCount> events_{};
};

} // namespace brick::editor
