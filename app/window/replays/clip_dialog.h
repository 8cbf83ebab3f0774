#pragma once

#include "core/replay/playback.h"
#include "emulator/preferences.h"
#include "support/compiled_pack.h"

#include <QDialog>
#include <QFutureWatcher>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;

namespace brick::emulator {
class ClipPainter;
}

namespace brick::app {

/// What to suggest for a replay or its clip, without a suffix.
QString fileNameOf(const replay::Replay& replay);

/// Saves a stretch of a replay as a GIF, which is made on another thread.
class ClipDialog : public QDialog {
    Q_OBJECT

public:
    /// The stretch that it offers ends at step `last`.
    ClipDialog(replay::Replay replay, int last, CompiledPack pack, const Palette& palette,
               emulator::Preferences& preferences, QWidget* parent);
    ~ClipDialog() override;

    /// Cancels the clip that is being made, or else closes.
    void reject() override;

signals:
    void saved(const QString& path);

private:
    QSlider* makeSlider(const QString& name, int value);
    /// Null for plain dots.
    std::shared_ptr<emulator::ClipPainter> makePainter() const;
    void showStep(int step);
    void start();
    void finish();
    void setBusy(bool isBusy);

    const replay::Replay replay_;
    const CompiledPack pack_;
    const Palette palette_;
    emulator::Preferences& preferences_;
    replay::Playback playback_;
    std::shared_ptr<emulator::ClipPainter> previewPainter_;
    QString path_;
    QFutureWatcher<Result<QByteArray>> job_;

    QWidget* form_;
    QLabel* preview_;
    QComboBox* look_;
    QSlider* first_ = nullptr;
    QSlider* last_ = nullptr;
    QLabel* stretch_;
    QLabel* problem_;
    QProgressBar* progress_;
    QPushButton* save_ = nullptr;
};

} // namespace brick::app
