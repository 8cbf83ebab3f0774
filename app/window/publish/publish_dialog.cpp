#include "app/window/publish/publish_dialog.h"

#include "editor/document/document.h"
#include "editor/widgets/actions.h"
#include "emulator/phone/phone_widget.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"
#include "web/publisher/cover_picture.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUrl>

namespace brick::app {
namespace {

constexpr QLatin1String kPublishSection("publish");

QLabel* makePlainLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

void addPublishAction(QMenu& menu, QWidget& window, editor::Document& document,
                      emulator::Preferences& preferences) {
    menu.addAction(PublishDialog::tr("&Publish…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &window, [&] {
        editor::commitTyping(window);
        auto* dialog = new PublishDialog(document, preferences, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    menu.addSeparator();
}

PublishDialog::PublishDialog(const editor::Document& document, emulator::Preferences& preferences,
                             QWidget* parent)
    : QDialog(parent), pack_(document.pack()), packPath_(document.path()), preferences_(preferences),
      emulator_(store_, document.compiled(), snake::Page::Demo), phone_(new emulator::PhoneWidget(visitor_)),
      view_(new QComboBox), cover_(new QComboBox), status_(makePlainLabel()) {
    setWindowTitle(tr("Publish"));
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(makePreview(), 1);
    rows->addLayout(makeChoices());
    rows->addWidget(status_);
    rows->addWidget(makeButtons());

    QStringList errors;
    for (const Problem& damage : document.damage())
        errors += damage.toString();
    errors += web::errorsIn(pack_);
    const auto player = web::bundledPlayer(isGame(pack_));
    if (!errors.isEmpty()) {
        status_->setText(tr("A pack with errors cannot be published. Mend these first:"));
        rows->insertWidget(rows->indexOf(status_) + 1, makeErrorList(errors));
    } else {
        status_->setText(player
                             ? tr("The page is one file, and plays in any current browser with no network.")
                             : player.problem().toString());
    }
    for (QPushButton* button : std::as_const(saveButtons_))
        button->setEnabled(errors.isEmpty() && player);
    saveButtons_.last()->setDefault(true);
    applyChoices();
    resize(860, 660);
}

PublishDialog::~PublishDialog() {
    // Before the preferences that it shows.
    delete phone_;
}

QWidget* PublishDialog::makePreview() {
    constexpr int kPanelWidth = 220;
    constexpr qsizetype kLongestDescription = 400;
    phone_->setSource(&emulator_);
    phone_->setSilent(true);
    // A click gives it the keys. Until then Enter and Esc are the dialog's.
    phone_->setFocusPolicy(Qt::ClickFocus);

    QLabel* title = makePlainLabel(pack_.name);
    QFont large = title->font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.7);
    title->setFont(large);
    QLabel* author = makePlainLabel(pack_.author);
    author->setForegroundRole(QPalette::PlaceholderText);
    const QString& description = pack_.text(PackText::Description);
    QLabel* about = makePlainLabel(description.size() > kLongestDescription
                                       ? description.first(kLongestDescription) + u'…'
                                       : description);
    if (description.isEmpty()) {
        about->setText(tr("A description would stand here. To write one, choose the pack itself at the top "
                          "of the list in Design."));
        about->setForegroundRole(QPalette::PlaceholderText);
    }

    auto* panel = new QWidget;
    panel->setFixedWidth(kPanelWidth);
    auto* texts = new QVBoxLayout(panel);
    texts->setContentsMargins(18, 22, 18, 18);
    texts->addWidget(title);
    texts->addWidget(author);
    texts->addSpacing(8);
    texts->addWidget(about);
    texts->addStretch();

    auto* page = new QFrame;
    page->setFrameShape(QFrame::StyledPanel);
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(phone_, 1);
    columns->addWidget(panel);
    return page;
}

QLayout* PublishDialog::makeChoices() {
    const QJsonObject last = preferences_.section(kPublishSection).toObject();
    const web::PageOptions usual;
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, QComboBox* list, QStringList titles, qsizetype chosen,
                         int fallback) {
        list->addItems(titles.replaceInStrings(u"&"_s, QString()));
        list->setCurrentIndex(chosen >= 0 ? int(chosen) : fallback);
        connect(list, &QComboBox::currentIndexChanged, this, &PublishDialog::applyChoices);
        auto* label = new QLabel(text);
        label->setBuddy(list);
        row->addWidget(label);
        row->addWidget(list);
        row->addSpacing(12);
    };
    add(tr("&View"), view_, emulator::viewTitles(), emulator::viewNames().indexOf(last[u"view"].toString()),
        int(usual.view));
    add(tr("C&over"), cover_, emulator::coverTitles(),
        emulator::coverNames().indexOf(last[u"cover"].toString()), int(preferences_.options().cover));
    row->addStretch();

    auto* picture = new QPushButton(tr("Save a cover p&icture…"));
    picture->setToolTip(tr("630 by 500 pixels, of what the phone shows now. Click the phone to play it."));
    picture->setAutoDefault(false);
    // Taking the focus at a click would pause the game that is to be pictured.
    picture->setFocusPolicy(Qt::TabFocus);
    connect(picture, &QPushButton::clicked, this, &PublishDialog::saveCoverPicture);
    row->addWidget(picture);
    return row;
}

QWidget* PublishDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    browse_ = buttons->addButton(tr("Open in the &browser"), QDialogButtonBox::ResetRole);
    browse_->setEnabled(false);
    connect(browse_, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(pagePath_)))
            status_->setText(tr("No browser could be started."));
    });
    const auto addSave = [&](const QString& text, const QString& suffix, const QString& filter) {
        saveButtons_ += buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(saveButtons_.last(), &QPushButton::clicked, this,
                [this, suffix, filter] { savePage(suffix, filter); });
    };
    addSave(tr("Save a &zip for itch.io…"), u".zip"_s, tr("Zip archives (*.zip)"));
    addSave(tr("&Save the page…"), u".html"_s, tr("Web pages (*.html)"));
    return buttons;
}

QWidget* PublishDialog::makeErrorList(const QStringList& errors) {
    constexpr int kHeightInLines = 5;
    auto* list = new QPlainTextEdit;
    list->setPlainText(errors.join(u'\n'));
    list->setReadOnly(true);
    list->setAccessibleName(tr("Errors"));
    list->setFixedHeight(kHeightInLines * fontMetrics().lineSpacing());
    return list;
}

web::PageOptions PublishDialog::options() const {
    return {emulator::View(view_->currentIndex()), emulator::Cover(cover_->currentIndex()), packPath_};
}

void PublishDialog::applyChoices() {
    phone_->setPresentation({.view = options().view, .cropsKeys = false});
    visitor_.change([this](emulator::Options& visitor) { visitor.cover = options().cover; });
    preferences_.setSection(kPublishSection,
                            QJsonObject{{u"view"_s, emulator::viewNames().at(view_->currentIndex())},
                                        {u"cover"_s, emulator::coverNames().at(cover_->currentIndex())}});
}

QString PublishDialog::suggestedPath(const QString& suffix) const {
    const QFileInfo file(packPath_);
    return packPath_.isEmpty() ? u"brickphone"_s + suffix
                               : file.dir().filePath(file.completeBaseName() + suffix);
}

void PublishDialog::savePage(const QString& suffix, const QString& filter) {
    const QString path = askWhereToSave(this, tr("Publish"), suggestedPath(suffix), filter);
    if (path.isEmpty())
        return;
    const Result<> written = web::publish(pack_, options(), path);
    report(written, path);
    if (written && !path.endsWith(u".zip", Qt::CaseInsensitive)) {
        pagePath_ = QFileInfo(path).absoluteFilePath();
        browse_->setEnabled(true);
        browse_->setFocus();
    }
}

void PublishDialog::saveCoverPicture() {
    QBuffer png;
    web::coverPicture(pack_.name, {emulator_.frame(), emulator_.scene(), emulator_.palette()},
                      options().cover)
        .save(&png, "png");
    const QString path = askWhereToSave(this, tr("Save a cover picture"), suggestedPath(u"-cover.png"_s),
                                        tr("PNG pictures (*.png)"));
    if (!path.isEmpty())
        report(writeFile(path, png.data()), path);
}

void PublishDialog::report(const Result<>& written, const QString& path) {
    status_->setText(
        written ? tr("Saved %1 (%2).")
                      .arg(QDir::toNativeSeparators(path),
                           locale().formattedDataSize(QFileInfo(path).size(), 0, QLocale::DataSizeSIFormat))
                : written.problem().toString());
}

} // namespace brick::app
