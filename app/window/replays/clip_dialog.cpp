#include "app/window/replays/clip_dialog.h"

#include "app/window/play/pictures.h"
#include "app/window/replays/seek_slider.h"
#include "emulator/lcd/lcd_widget.h"
#include "emulator/phone/clip_painter.h"
#include "emulator/replay/gif_export.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"
#include "support/theme/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace brick::app {
namespace {

using emulator::ClipPainter;

enum ClipLook { LcdLook, PhoneLook, PlainLook };

constexpr QSize kPreviewSize(400, 240);
constexpr Millis kOfferedLength{20'000};

} // namespace

QString fileNameOf(const replay::Replay& replay) {
    return (replay.app == script::kAppId ? u"game-%1"_s : u"snake-%1"_s).arg(replay.score);
}

ClipDialog::ClipDialog(replay::Replay replay, int last, CompiledPack pack, const Palette& palette,
                       emulator::Preferences& preferences, QWidget* parent)
    : QDialog(parent), replay_(std::move(replay)), pack_(std::move(pack)), palette_(palette),
      preferences_(preferences), playback_(replay_, pack_.view()), form_(new QWidget), preview_(new QLabel),
      look_(new QComboBox), stretch_(theme::makeMutedLabel()),
      problem_(new theme::ToneLabel(theme::Tone::Error)), progress_(new QProgressBar) {
    setWindowTitle(tr("Save a clip"));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setMinimumSize(kPreviewSize);
    problem_->setWordWrap(true);
    look_->addItems({tr("The LCD"), tr("The whole phone"), tr("Plain dots, for the smallest file")});
    const Millis stepTime = std::clamp(playback_.game().untilNextEvent(), Millis(10), Millis(1000));
    first_ = makeSlider(tr("Start"), last - int(kOfferedLength / stepTime));
    last_ = makeSlider(tr("End"), last);

    auto* rows = new QFormLayout(form_);
    rows->setContentsMargins({});
    rows->addRow(tr("&Show"), look_);
    rows->addRow(tr("S&tart"), first_);
    rows->addRow(tr("&End"), last_);
    rows->addRow(QString(), stretch_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("Save as a &GIF…"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(preview_, 1);
    column->addWidget(form_);
    column->addWidget(problem_);
    column->addWidget(progress_);
    column->addWidget(buttons);
    save_->setDefault(true);
    problem_->hide();
    setBusy(false);

    // Each end pushes the other along, and the preview shows the one that is moved.
    connect(first_, &QSlider::valueChanged, this, [this](int step) {
        last_->setValue(std::max(last_->value(), step));
        showStep(step);
    });
    connect(last_, &QSlider::valueChanged, this, [this](int step) {
        first_->setValue(std::min(first_->value(), step));
        showStep(step);
    });
    connect(look_, &QComboBox::currentIndexChanged, this, [this] {
        previewPainter_ = makePainter();
        showStep(playback_.position());
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ClipDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ClipDialog::reject);
    connect(&job_, &QFutureWatcherBase::progressRangeChanged, progress_, &QProgressBar::setRange);
    connect(&job_, &QFutureWatcherBase::progressValueChanged, progress_, &QProgressBar::setValue);
    connect(&job_, &QFutureWatcherBase::finished, this, &ClipDialog::finish);
    previewPainter_ = makePainter();
    showStep(first_->value());
}

ClipDialog::~ClipDialog() {
    job_.cancel();
}

QSlider* ClipDialog::makeSlider(const QString& name, int value) {
    auto* slider = new SeekSlider;
    slider->setAccessibleName(name);
    slider->setRange(0, replay_.steps);
    slider->setValue(value);
    // Going back in a game in Lua plays it again from its start, which is too slow to follow a drag.
    slider->setTracking(replay_.app != script::kAppId);
    return slider;
}

std::shared_ptr<ClipPainter> ClipDialog::makePainter() const {
    if (look_->currentIndex() == PlainLook)
        return nullptr;
    const auto subject =
        look_->currentIndex() == PhoneLook ? ClipPainter::Subject::Phone : ClipPainter::Subject::Lcd;
    return std::make_shared<ClipPainter>(subject, palette_, preferences_.options(), theme::isDark(palette()));
}

void ClipDialog::showStep(int step) {
    playback_.seek(step);
    Canvas frame;
    Scene scene;
    playback_.game().draw(frame);
    playback_.game().describe(scene);
    const QImage picture = previewPainter_ ? previewPainter_->paint(frame, scene, kOfferedLength)
                                           : emulator::renderLcd(frame, palette_, 4, scene, {0, 0, 0, 0, 0});
    const qreal ratio = devicePixelRatioF();
    QPixmap scaled = QPixmap::fromImage(
        picture.scaled(kPreviewSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    scaled.setDevicePixelRatio(ratio);
    preview_->setPixmap(scaled);
    stretch_->setText(
        tr("Steps %L1 to %L2 of %L3").arg(first_->value()).arg(last_->value()).arg(replay_.steps));
}

void ClipDialog::start() {
    path_ = askWhereToSave(this, tr("Save a clip"), picturesFolder() + u"/%1.gif"_s.arg(fileNameOf(replay_)),
                           tr("GIF animations (*.gif)"));
    if (path_.isEmpty())
        return;
    replay::GifOptions options{.first = first_->value(), .last = last_->value(), .palette = palette_};
    if (const auto painter = makePainter())
        options.paint = std::bind_front(&ClipPainter::paint, painter);
    problem_->hide();
    setBusy(true);
    job_.setFuture(
        QtConcurrent::run([game = replay_, pack = pack_, options](QPromise<Result<QByteArray>>& promise) {
            promise.setProgressRange(0, options.last - options.first + 1);
            promise.addResult(replay::toGif(game, pack.view(), options, [&promise](int done) {
                promise.setProgressValue(done);
                return !promise.isCanceled();
            }));
        }));
}

void ClipDialog::finish() {
    setBusy(false);
    if (job_.isCanceled())
        return;
    const Result<QByteArray> gif = job_.result();
    if (const auto written = gif ? writeFile(path_, *gif) : gif.problem(); !written) {
        problem_->setText(written.problem().toString());
        problem_->show();
        return;
    }
    emit saved(path_);
    accept();
}

void ClipDialog::reject() {
    if (progress_->isHidden())
        QDialog::reject();
    else
        job_.cancel();
}

void ClipDialog::setBusy(bool isBusy) {
    form_->setEnabled(!isBusy);
    save_->setEnabled(!isBusy);
    progress_->reset();
    progress_->setVisible(isBusy);
}

} // namespace brick::app
