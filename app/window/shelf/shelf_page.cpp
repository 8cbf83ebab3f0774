#include "app/window/shelf/shelf_page.h"

#include "app/window/shelf/pack_card.h"
#include "editor/document/pack_templates.h"
#include "editor/widgets/icons.h"
#include "support/short_path.h"
#include "support/theme/widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>

namespace brick::app {
namespace {

constexpr int kMostShelfColumns = 6;

/// The nearest of `cards` in a direction. Left and Right run on to the next row.
PackCard* neighbourOf(const QList<PackCard*>& cards, qsizetype from, int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return cards.value(from + (key == Qt::Key_Left ? -1 : 1));
    const QPoint origin = cards[from]->mapToGlobal(QPoint());
    PackCard* nearest = nullptr;
    std::pair<int, int> least;
    for (PackCard* card : cards) {
        const QPoint offset = card->mapToGlobal(QPoint()) - origin;
        const std::pair distance(key == Qt::Key_Up ? -offset.y() : offset.y(), std::abs(offset.x()));
        if (distance.first > 0 && (nearest == nullptr || distance < least)) {
            nearest = card;
            least = distance;
        }
    }
    return nearest;
}

} // namespace

ShelfPage::ShelfPage(emulator::Preferences& preferences, std::function<std::optional<QString>()> openSource)
    : recentPacks_(preferences), openSource_(std::move(openSource)),
      dotSize_(screen()->availableSize().height() >= 1000 ? 3 : 2),
      previews_([this](const Made& made) { take(made); }) {
    setAccessibleName(tr("Packs"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setSpacing(2 * theme::kGap);
    column->addLayout(makeHeader());

    recent_ = addSection(tr("Recent"), {});
    examples_ = addSection(tr("Examples"), tr("Click one to play it, or its pencil to edit a copy."));
    for (const QString& source : QStringList(QString()) + editor::examples())
        addPack(examples_, source);
    templates_ = addSection(tr("New"), tr("Start a pack of your own from a template."));
    for (const editor::PackTemplate& each : editor::packTemplates()) {
        templates_.sources += each.key;
        templates_.cards +=
            new PackCard(dotSize_, {.name = each.title, .summary = each.summary, .detail = each.description});
        connect(templates_.cards.last(), &PackCard::clicked, this,
                [this, key = each.key] { emit newRequested(key); });
    }
    column->addStretch();
}

QLayout* ShelfPage::makeHeader() {
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::kGap);
    row->addWidget(theme::makeHeading(tr("Packs"), theme::Heading::Page), 1);
    const auto add = [&](const QString& text, auto act) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    add(tr("Take the tour"), &ShelfPage::tourRequested);
    add(tr("Open…"), &ShelfPage::browseRequested);
    theme::setPrimary(*add(tr("New pack…"), [this] { emit newRequested({}); }));
    return row;
}

ShelfPage::Section ShelfPage::addSection(const QString& title, const QString& hint) {
    Section section{new QWidget, new QGridLayout};
    auto* heading = new QHBoxLayout;
    heading->addWidget(theme::makeHeading(title), 0, Qt::AlignTop);
    heading->addWidget(theme::makeMutedLabel(hint), 1);
    section.grid->setSpacing(theme::kGap);
    section.grid->setColumnStretch(kMostShelfColumns, 1);
    auto* column = new QVBoxLayout(section.widget);
    column->setContentsMargins({});
    column->setSpacing(theme::kGap);
    column->addLayout(heading);
    column->addLayout(section.grid);
    widget()->layout()->addWidget(section.widget);
    return section;
}

PackCard* ShelfPage::addPack(Section& section, const QString& source, const QString& place) {
    auto* card = new PackCard(dotSize_, {.name = QFileInfo(source).completeBaseName()}, place);
    section.sources += source;
    section.cards += card;
    connect(card, &PackCard::clicked, this, [this, source] { emit playRequested(source); });
    connect(card->addCommand(editor::icon("pencil"), tr("Edit"), Qt::Key_E), &QAction::triggered, this,
            [this, source] { emit editRequested(source); });
    return card;
}

void ShelfPage::listRecent() {
    const QStringList paths = recentPacks_.files();
    recent_.widget->setVisible(!paths.isEmpty());
    if (paths == recent_.sources)
        return;
    const QStringList oldPaths = std::exchange(recent_.sources, {});
    const QList<PackCard*> oldCards = std::exchange(recent_.cards, {});
    for (const QString& path : paths) {
        PackCard* card = addPack(recent_, path, shortPath(path));
        connect(card->addCommand(editor::icon("dismiss"), tr("Remove from this list"), Qt::Key_Delete),
                &QAction::triggered, this, [this, path] { forget(path); });
        if (const PackCard* old = oldCards.value(oldPaths.indexOf(path)))
            card->setPreview(old->preview());
    }
    for (PackCard* card : oldCards) {
        card->hide();
        card->deleteLater();
    }
}

void ShelfPage::forget(const QString& path) {
    const qsizetype place = recent_.sources.indexOf(path);
    recentPacks_.remove(path);
    refresh();
    focusCard(cards().value(place));
}

void ShelfPage::refresh() {
    if (!isVisible())
        return;
    listRecent();
    arrange();
    const std::optional<QString> open = openSource_();
    QList<Made> wanted;
    for (const Section* section : {&recent_, &examples_, &templates_}) {
        const bool isTemplate = section == &templates_;
        for (qsizetype index = 0; index < section->cards.size(); ++index) {
            section->cards[index]->setChecked(!isTemplate && section->sources[index] == open);
            // Only files can change.
            if (section == &recent_ || section->cards[index]->preview().picture.isNull())
                wanted += {section->sources[index], isTemplate};
        }
    }
    previews_.start([wanted, dotWidth = cards().first()->dotWidth()](QPromise<Made>& promise) {
        for (Made made : wanted) {
            if (promise.isCanceled())
                return;
            made.preview = made.isTemplate ? PackPreview{.picture = previewTemplate(made.source, dotWidth)}
                                           : previewPack(made.source, dotWidth);
            promise.addResult(made);
        }
    });
}

void ShelfPage::take(const Made& made) {
    if (made.isTemplate)
        return templates_.cards[templates_.sources.indexOf(made.source)]->setPicture(made.preview.picture);
    if (PackCard* card = cards().value((recent_.sources + examples_.sources).indexOf(made.source))) {
        card->actions().first()->setEnabled(!made.preview.picture.isNull());
        card->setPreview(made.preview);
    }
}

void ShelfPage::arrange() {
    // Room is kept for the scroll bar, so that its coming does not move the cards.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int pitch = PackCard::widthFor(dotSize_) + theme::kGap;
    const int columns = std::clamp((room - 2 * theme::kMargin + theme::kGap) / pitch, 1, kMostShelfColumns);
    const int side = columns < 3 ? theme::kMargin : (room - columns * pitch + theme::kGap) / 2;
    widget()->layout()->setContentsMargins(side, 2 * theme::kGap, side, 2 * theme::kGap);
    for (const Section* section : {&recent_, &examples_, &templates_}) {
        for (int index = 0; index < section->cards.size(); ++index) {
            section->grid->removeWidget(section->cards[index]);
            section->grid->addWidget(section->cards[index], index / columns, index % columns);
            section->cards[index]->show();
        }
    }
    const QList<PackCard*> all = cards();
    for (qsizetype index = 1; index < all.size(); ++index)
        setTabOrder(all[index - 1], all[index]);
}

QSize ShelfPage::sizeHint() const {
    const int columns = std::min(int(examples_.cards.size()), kMostShelfColumns);
    const int cards = columns * (PackCard::widthFor(dotSize_) + theme::kGap);
    return {cards + 2 * theme::kMargin + verticalScrollBar()->sizeHint().width(), minimumSizeHint().height()};
}

QSize ShelfPage::minimumSizeHint() const {
    return {widget()->layout()->itemAt(0)->minimumSize().width() + 3 * theme::kMargin, 200};
}

QWidget& ShelfPage::showTemplates() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    focusCard(templates_.cards.first());
    return *templates_.widget;
}

void ShelfPage::focusCard(PackCard* card) {
    if (card == nullptr)
        return;
    card->setFocus();
    ensureWidgetVisible(card, 0, 5 * theme::kGap);
}

void ShelfPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void ShelfPage::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::MouseFocusReason)
        return;
    const QList<PackCard*> all = cards();
    const auto open = std::ranges::find_if(all, &PackCard::isChecked);
    (open != all.end() ? *open : all.first())->setFocus();
}

void ShelfPage::resizeEvent(QResizeEvent* event) {
    arrange();
    QScrollArea::resizeEvent(event);
}

void ShelfPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
        return QScrollArea::keyPressEvent(event);
    const QList<PackCard*> all = cards();
    const qsizetype from = all.indexOf(focusWidget());
    focusCard(from < 0 ? all.first() : neighbourOf(all, from, event->key()));
}

} // namespace brick::app
