#pragma once

#include "editor/campaign/stage_reports.h"
#include "editor/widgets/asset_editor.h"

class QLabel;
class QMenu;
class QPushButton;
class QSpinBox;

namespace brick::editor {

class CardForm;
class DifficultyCurve;
class Fold;
class StageGallery;

/// All the stages of a campaign, with what the solver and the playtest say of each.
class CampaignEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit CampaignEditor(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QString name;
        std::optional<snake::Setup> setup;
        QImage board;
    };

    QWidget* makeTools();
    void fillAddMenu(QMenu& menu);
    void change(const QString& text, const std::function<void(Campaign&)>& edit, Step step = Step::Single);
    /// These go after the current stage.
    void insertStage(Pack next, const QString& name);
    void insertNewStage(const QString& mazeName);
    void moveStage(int from, int to);
    void openStage();
    void togglePlaytest();
    void requestReports();
    void storeSolutions();
    void showReports();
    void showCurrentStage();
    const StageReport* reportOf(const Row& row) const {
        return row.setup ? reports_.find(*row.setup) : nullptr;
    }
    QString summary() const;

    QList<Row> rows_;
    StageReports reports_;
    bool isPlaytesting_ = false;
    StageGallery* gallery_;
    DifficultyCurve* curve_;
    Fold* difficulty_ = nullptr;
    QPushButton* playtest_;
    QSpinBox* lives_;
    QLabel* summary_;
    QLabel* details_;
    CardForm* ending_;
    QList<QAction*> stageActions_;
};

} // namespace brick::editor
