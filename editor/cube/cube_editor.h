#pragma once

#include "cube/host/tally.h"
#include "editor/widgets/asset_editor.h"
#include "support/background_job.h"

class QComboBox;
class QLabel;
class QProgressBar;

namespace brick::cube {
class CubeView;
}

namespace brick::editor {

/// Those of the chosen cube, or the defaults if the pack has none.
cube::Settings chosenCubeSettings(const Document& document);

/// A cube's form, with the cube running beside it, and how often it wins.
class CubeEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit CubeEditor(Document& document);

    /// It is dark until it is given a runner.
    cube::CubeView& view() const { return *view_; }

protected:
    void refresh() override;

private:
    QWidget* makeSnakeBox();
    void playGames(const cube::Settings& settings);
    void showTally(const cube::Tally& tally);

    cube::CubeView* view_;
    QComboBox* personality_;
    QProgressBar* wins_;
    QLabel* summary_;
    std::optional<cube::Settings> tallied_;
    BackgroundJob<cube::Tally> games_{[this](const cube::Tally& tally) { showTally(tally); }};
};

} // namespace brick::editor
