#include "app/window/device/check_list.h"

#include "support/literals.h"

#include <QBoxLayout>
#include <QLocale>

namespace brick::app {

CheckList::CheckList() : aids_(new QVBoxLayout) {
    question_->setObjectName(u"question"_s);
    advice_->setObjectName(u"advice"_s);
    adviceCard_->setHealth(Health::Warning);
    adviceCard_->column().addWidget(advice_);
    column().setContentsMargins(20, 14, 20, 16);
    column().setSpacing(12);
    column().addWidget(question_);
    column().addLayout(aids_, 1);
    auto* row = new QHBoxLayout;
    for (int index = 0; index < std::ssize(symptoms_); ++index) {
        row->addWidget(symptoms_.at(index) = new DeviceButton(DeviceButton::Kind::Plain));
        connect(symptoms_.at(index), &QAbstractButton::clicked, this,
                [this, index] { Offer(checks_[current_].symptoms[index]).run(); });
    }
    row->addStretch();
    column().addWidget(adviceCard_);
    column().addLayout(row);
    verdict_->setAlignment(Qt::AlignCenter);
    aids_->addWidget(verdict_, 1);
    aids_->addStretch();
}

void CheckList::start(const QList<Check>& checks) {
    for (const Check& old : std::exchange(checks_, checks))
        if (old.aid != nullptr)
            old.aid->hide();
    delete std::exchange(row_, new StepRow);
    column().insertWidget(0, row_);
    for (const Check& check : checks) {
        row_->addStep(check.name);
        if (check.aid != nullptr && aids_->indexOf(check.aid) < 0)
            aids_->insertWidget(0, check.aid, 1);
    }
    current_ = 0;
    openAdvice_.clear();
    showCurrent();
}

QStringList CheckList::failures() const {
    QStringList names;
    for (int index = 0; index < checks_.size(); ++index)
        if (row_->result(index) == Health::Warning)
            names += checks_[index].name;
    return names;
}

void CheckList::advise(const QString& advice) {
    advice_->setText(advice);
    adviceCard_->setHidden(advice.isEmpty());
}

Offer CheckList::symptom(const QString& text, const QString& advice) {
    return {text, [this, advice] { advise(advice); }};
}

void CheckList::finishCheck(Health result) {
    if (result != Health::Good && !advice_->text().isEmpty())
        openAdvice_ += advice_->text();
    row_->setResult(current_++, result);
    showCurrent();
}

void CheckList::showCurrent() {
    const Check check = checks_.value(current_);
    for (const Check& each : std::as_const(checks_))
        if (each.aid != nullptr)
            each.aid->setVisible(each.aid == check.aid);
    for (int index = 0; index < std::ssize(symptoms_); ++index) {
        symptoms_.at(index)->setText(check.symptoms.value(index).text);
        symptoms_.at(index)->setVisible(index < check.symptoms.size());
    }
    row_->setCurrent(current_);
    const QStringList failed = failures();
    question_->setText(check.question);
    verdict_->setVisible(isFinished());
    verdict_->setHealth(failed.isEmpty() ? Health::Good : Health::Warning);
    verdict_->setText(failed.isEmpty() ? tr("Everything works.")
                                       : tr("Still to mend: %1.").arg(locale().createSeparatedList(failed)));
    advise(isFinished() ? openAdvice_.join(u"\n\n") : QString());
    emit moved();
}

} // namespace brick::app
