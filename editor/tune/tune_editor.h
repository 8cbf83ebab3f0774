#pragma once

#include "editor/tune/audition.h"
#include "editor/widgets/asset_editor.h"

class QCheckBox;
class QSpinBox;
class QToolBar;

namespace brick::editor {

class PianoRoll;

/// A piano roll with its transport, over the game events that play the tune.
class TuneEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit TuneEditor(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> makeNoteActions();
    QList<QAction*> makeTuneActions();
    void addSettings(QToolBar& bar);
    QWidget* makeEventBox();
    void change(const Melody& melody, const QString& text, Step step = Step::Single);
    void transpose(int semitones);
    void assign(TuneEvent event, bool isAssigned);

    Audition audition_;
    PianoRoll* roll_;
    QSpinBox* tempo_;
    QSpinBox* finalRest_;
    std::array<QCheckBox*, kTuneEventCount> events_{};
};

} // namespace brick::editor
