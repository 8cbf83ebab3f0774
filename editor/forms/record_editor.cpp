#include "editor/forms/record_editor.h"

#include "editor/forms/field_inputs.h"
#include "editor/widgets/icons.h"
#include "pack/checks/pack_checks.h"
#include "support/literals.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLocale>
#include <QScrollArea>

namespace brick::editor {
namespace {

bool hasEffect(const Palette& palette, std::string_view key) {
    constexpr std::array kColouredKeys{"food", "bonus", "head", "tail", "rainbow", "glow", "traces"};
    return palette.colouring == Colouring::Coloured || std::ranges::count(kColouredKeys, key) == 0;
}

bool hasEffect(const Rules& rules, std::string_view key) {
    return rules.bonusTrigger != BonusTrigger::Never || !key.starts_with("bonus_") || key == "bonus_trigger";
}

bool hasEffect(const Personality& /*personality*/, std::string_view /*key*/) {
    return true;
}

QString summaryOf(const Palette& palette) {
    return RecordEditor::tr("The contrast between ink and paper is %1 to 1.")
        .arg(QLocale().toString(contrastOf(palette.ink, palette.paper), 'f', 1));
}

QString summaryOf(const Rules& rules) {
    return RecordEditor::tr("At level %1 a food scores %2, and the snake starts at %3 steps a second.")
        .arg(kDefaultLevel)
        .arg(rules.foodPoints + rules.foodPointsPerLevel * kDefaultLevel)
        .arg(QLocale().toString(1000.0 / rules.stepMs, 'f', 1));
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

auto withEdit(const auto& before, std::string_view key, int value) {
    return withField(before, key, value);
}

/// Asks for room for the whole form, where QScrollArea stops at 24 lines.
class FormScroller final : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->sizeHint(); }
};

template <class Record>
class EditorOf final : public RecordEditor {
public:
    EditorOf(Document& document, int columns)
        : RecordEditor(document, kKindOf<Record>, fieldsOf(Record()), columns) {}

protected:
    void refresh() override {
        const Record record = document().template chosen<Record>().content;
        showFields(fieldsOf(record), [&](std::string_view key) { return hasEffect(record, key); });
        showNote(summaryOf(record), findingsOf(record));
    }

    void write(std::string_view key, int value, const QString& text) override {
        const Record record = document().template chosen<Record>().content;
        if (std::exchange(key_, key) != key || record != written_)
            base_ = record;
        written_ = withEdit(base_, key, value);
        if (!document().edit(written_, text, Step::Gesture))
            refresh();
    }

private:
    /// A run of changes to one field all start from the same record, so that going back loses nothing.
    std::string_view key_;
    Record base_;
    Record written_;
};

} // namespace

RecordEditor* RecordEditor::create(Document& document, AssetKind kind) {
    if (kind == AssetKind::Palette)
        return new EditorOf<Palette>(document, 2);
    if (kind == AssetKind::Mode)
        return new EditorOf<Rules>(document, 3);
    return new EditorOf<Personality>(document, 1);
}

RecordEditor::RecordEditor(Document& document, AssetKind kind, const QList<Field>& fields, int columns)
    : AssetEditor(document, kind), noteIcon_(new QLabel), note_(new QLabel) {
    QList<QGroupBox*> boxes;
    for (const Field& field : fields) {
        const FieldWords words = wordsFor(field.key);
        auto box = std::ranges::find(boxes, words.group, &QGroupBox::title);
        if (box == boxes.end()) {
            box = boxes.insert(boxes.end(), new QGroupBox(words.group));
            (new QFormLayout(*box))->setRowWrapPolicy(QFormLayout::WrapLongRows);
        }
        FieldInput* input = inputs_.emplace_back(FieldInput::create(field, words));
        QLabel* label = labels_.emplace_back(new QLabel(words.label));
        label->setBuddy(input);
        static_cast<QFormLayout*>((*box)->layout())->addRow(label, input);
        connect(input, &FieldInput::edited, this,
                [this, key = field.key, text = tr("Change %1").arg(words.label)](int value) {
                    write(key, value, text);
                });
        connect(input, &FieldInput::finished, &document, &Document::endGesture);
    }

    // Each box goes to the column in which its middle row would fall if all the rows were dealt out evenly.
    auto* form = new QWidget;
    auto* row = new QHBoxLayout(form);
    row->setContentsMargins({});
    QList<QVBoxLayout*> stacks;
    for (int column = 0; column < columns; ++column)
        row->addLayout(stacks.emplace_back(new QVBoxLayout));
    int rowsAbove = 0;
    for (QGroupBox* box : std::as_const(boxes)) {
        const int rows = static_cast<QFormLayout*>(box->layout())->rowCount();
        stacks[(rowsAbove + rows / 2) * columns / fields.size()]->addWidget(box);
        rowsAbove += rows;
    }
    for (QVBoxLayout* stack : std::as_const(stacks))
        stack->addStretch();
    auto* scroller = new FormScroller;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(form);

    noteIcon_->setPixmap(icon("warning", kWarningColour).pixmap(20));
    note_->setObjectName(u"note"_s);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    auto* noteRow = new QHBoxLayout;
    noteRow->addWidget(noteIcon_);
    noteRow->addWidget(note_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    layout->addLayout(noteRow);
    setFocusProxy(inputs_.first());
}

void RecordEditor::addPreview(QWidget* preview) {
    preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    static_cast<QVBoxLayout*>(layout())->addWidget(preview, 1);
}

void RecordEditor::showFields(const QList<Field>& fields,
                              const std::function<bool(std::string_view)>& hasEffect) {
    for (qsizetype index = 0; index < fields.size(); ++index) {
        inputs_[index]->setValue(fields[index].value);
        inputs_[index]->setEnabled(hasEffect(fields[index].key));
        labels_[index]->setEnabled(inputs_[index]->isEnabled());
    }
}

void RecordEditor::showNote(const QString& summary, const QList<Finding>& findings) {
    QStringList warnings;
    for (const Finding& finding : findings)
        warnings += tr("Warning: %1.").arg(finding.text);
    note_->setText(warnings.isEmpty() ? summary : warnings.join(u'\n'));
    noteIcon_->setVisible(!warnings.isEmpty());
}

} // namespace brick::editor
