#include "editor/forms/record_editor.h"

#include "editor/forms/field_inputs.h"
#include "editor/forms/swatch_list.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/fold_page.h"
#include "editor/widgets/icons.h"
#include "pack/checks/pack_checks.h"
#include "support/literals.h"
#include "support/theme/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QLocale>
#include <QStyle>

namespace brick::editor {
namespace {

bool hasEffect(const Palette& palette, std::string_view key) {
    const QString group = wordsFor(key).group.key;
    return palette.colouring == Colouring::Coloured || group == u"palette-basics" ||
           group == u"palette-screen";
}

bool hasEffect(const Rules& rules, std::string_view key) {
    if (key == "fastest_step_ms")
        return rules.speedUpMs > 0;
    return rules.bonusTrigger != BonusTrigger::Never || !key.starts_with("bonus_") || key == "bonus_trigger";
}

bool hasEffect(const Personality& /*personality*/, std::string_view /*key*/) {
    return true;
}

std::optional<QString> unitOf(const Rules& rules, std::string_view key) {
    if (key != "bonus_life" && key != "bonus_blink")
        return std::nullopt;
    return rules.bonusClock == BonusClock::Steps ? RecordEditor::tr(" steps") : RecordEditor::tr(" ms");
}

std::optional<QString> unitOf(const auto& /*record*/, std::string_view /*key*/) {
    return std::nullopt;
}

QString summaryOf(const Palette& palette) {
    return RecordEditor::tr("The contrast between ink and paper is %1 to 1.")
        .arg(QLocale().toString(contrastOf(palette.ink, palette.paper), 'f', 1));
}

QString summaryOf(const Rules& rules) {
    const auto pace = [](int stepMs) { return QLocale().toString(1000.0 / stepMs, 'f', 1); };
    QString summary =
        RecordEditor::tr("At level %1 a food scores %2, and the snake starts at %3 steps a second.")
            .arg(kDefaultLevel)
            .arg(rules.foodPoints + rules.foodPointsPerLevel * kDefaultLevel)
            .arg(pace(rules.stepMs));
    if (const int gain = rules.stepMs - rules.fastestStepMs; rules.speedUpMs > 0 && gain > 0)
        summary += u' ' + RecordEditor::tr("It reaches %1 at food %2.")
                              .arg(pace(rules.fastestStepMs))
                              .arg((gain + rules.speedUpMs - 1) / rules.speedUpMs);
    return summary;
}

QString summaryOf(const Personality& /*personality*/) {
    return RecordEditor::tr("The snake on the phone plays with this personality as you change it.");
}

using brick::findingsOf;

QList<Finding> findingsOf(const Personality& /*personality*/) {
    return {};
}

/// The gap and the backlight are shades of the paper, so they go where it goes.
Palette withEdit(const Palette& before, std::string_view key, int value) {
    Palette after = withField(before, key, value);
    for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue})
        for (Colour* shade : {&after.gap, &after.backlight})
            shade->*channel =
                std::clamp(shade->*channel + after.paper.*channel - before.paper.*channel, 0, 255);
    return after;
}

/// A speed-up needs a fastest step to head for.
Rules withEdit(const Rules& before, std::string_view key, int value) {
    constexpr int kShortestStepMs = 20;
    Rules after = withField(before, key, value);
    if ((key == "speed_up_ms" || key == "step_ms") && after.speedUpMs > 0 &&
        after.fastestStepMs >= after.stepMs)
        after.fastestStepMs = std::max(after.stepMs / 2, kShortestStepMs);
    return after;
}

auto withEdit(const auto& before, std::string_view key, int value) {
    return withField(before, key, value);
}

/// Gives its room to a preview, or keeps it out of sight where there is too little for a whole picture.
class PreviewHolder final : public QWidget {
public:
    explicit PreviewHolder(QWidget* preview) : preview_(preview) { preview->setParent(this); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const QSize least = preview_->minimumSizeHint();
        const QRect room = rect().adjusted(0, theme::kGap, 0, -theme::kGap);
        const QSize fitted = least.scaled(room.size(), Qt::KeepAspectRatio);
        preview_->setGeometry(fitted.height() < 3 * least.height()
                                  ? QRect()
                                  : QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, room));
    }

private:
    QWidget* preview_;
};

template <class Record>
class EditorOf : public RecordEditor {
public:
    explicit EditorOf(Document& document) : RecordEditor(document, kKindOf<Record>, fieldsOf(Record())) {}

protected:
    void refresh() override {
        const Record record = document().template chosen<Record>().content;
        showFields(fieldsOf(record), [&](std::string_view key) {
            return FieldState{hasEffect(record, key), unitOf(record, key)};
        });
        showNote(summaryOf(record), findingsOf(record));
    }

    void write(std::string_view key, int value, const QString& text) override {
        const Record record = document().template chosen<Record>().content;
        if (std::exchange(key_, key) != key || record != written_)
            base_ = record;
        written_ = withEdit(base_, key, value);
        editOrRevert(written_, text, Step::Gesture);
    }

private:
    /// A run of changes to one field all start from the same record, so that going back loses nothing.
    std::string_view key_;
    Record base_;
    Record written_;
};

class PaletteEditor final : public EditorOf<Palette> {
public:
    explicit PaletteEditor(Document& document)
        : EditorOf(document), swatches_(new SwatchList(document)),
          swatchFold_(new Fold(u"palette-swatches"_s, RecordEditor::tr("Swatches"), Fold::State::Open,
                               makeColumn({swatches_}))) {
        addFold(swatchFold_);
        connect(swatches_, &SwatchList::chosen, this, [this, &document](const char* key, int value) {
            document.endGesture();
            write(key, value, RecordEditor::tr("Use a swatch"));
            document.endGesture();
        });
    }

protected:
    void refresh() override {
        EditorOf::refresh();
        swatches_->refresh();
        swatchFold_->setVisible(swatches_->count() > 0);
    }

private:
    SwatchList* swatches_;
    Fold* swatchFold_;
};

} // namespace

RecordEditor* RecordEditor::create(Document& document, AssetKind kind) {
    if (kind == AssetKind::Palette)
        return new PaletteEditor(document);
    if (kind == AssetKind::Mode)
        return new EditorOf<Rules>(document);
    return new EditorOf<Personality>(document);
}

RecordEditor::RecordEditor(Document& document, AssetKind kind, const QList<Field>& fields)
    : AssetEditor(document, kind), page_(new FoldPage), noteIcon_(new QLabel), note_(new QLabel) {
    QList<Field> left = fields;
    std::ranges::stable_sort(left, {}, [](const Field& field) { return wordsFor(field.key).place; });
    while (!left.isEmpty()) {
        const FieldGroup group = wordsFor(left.first().key).group;
        QList<Field> own;
        while (!left.isEmpty() && wordsFor(left.first().key).group.key == group.key)
            own += left.takeFirst();
        if (group.isLeading) {
            addFold(new Fold(group.key, group.title, Fold::State::Open, makeRows(own)));
            continue;
        }
        const auto build = [this, own] {
            QWidget* rows = makeRows(own);
            refresh();
            return rows;
        };
        addFoldTo(*page_, new Fold(group.key, group.title, Fold::State::Folded, build),
                  FoldPage::Column::Second);
    }

    noteIcon_->setPixmap(icon("warning", kWarningColour).pixmap(20));
    note_->setObjectName(u"note"_s);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    auto* noteRow = new QHBoxLayout;
    noteRow->setContentsMargins(8, 0, 8, 0);
    noteRow->addWidget(noteIcon_);
    noteRow->addWidget(note_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(noteRow);
    layout->addWidget(page_);
}

QWidget* RecordEditor::makeRows(const QList<Field>& fields) {
    QFormLayout* form = makeForm();
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const Field& field : fields) {
        const FieldWords words = wordsFor(field.key);
        const Row row = rows_[field.key] = {new QLabel(words.label), FieldInput::create(field, words)};
        row.label->setBuddy(row.input);
        row.label->setToolTip(words.hint);
        form->addRow(row.label, row.input);
        connect(row.input, &FieldInput::edited, this,
                [this, key = field.key, text = tr("Change “%1”").arg(words.label)](int value) {
                    write(key, value, text);
                });
        connect(row.input, &FieldInput::finished, &document(), &Document::endGesture);
    }
    return form->parentWidget();
}

void RecordEditor::addFold(Fold* fold) {
    addFoldTo(*page_, fold, FoldPage::Column::First);
}

void RecordEditor::addPreview(QWidget* preview) {
    static_cast<QVBoxLayout*>(layout())->addWidget(new PreviewHolder(preview), 1);
}

void RecordEditor::showFields(const QList<Field>& fields,
                              const std::function<FieldState(std::string_view)>& stateOf) {
    for (const Field& field : fields) {
        const auto found = rows_.find(field.key);
        if (found == rows_.end())
            continue;
        const auto [label, input] = found->second;
        const FieldState state = stateOf ? stateOf(field.key) : FieldState();
        if (state.unit)
            input->setUnit(*state.unit);
        input->setValue(field.value);
        input->setEnabled(state.hasEffect);
        label->setEnabled(state.hasEffect);
    }
}

void RecordEditor::showNote(const QString& summary, const QList<Finding>& findings) {
    QStringList warnings;
    for (const Finding& finding : findings)
        warnings += tr("Warning: %1.").arg(finding.text);
    note_->setText(warnings.isEmpty() ? summary : warnings.join(u'\n'));
    // Two lines are kept for it, so that a warning does not move the slider that caused it.
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    noteIcon_->setVisible(!warnings.isEmpty());
    note_->setVisible(!note_->text().isEmpty());
}

} // namespace brick::editor
