#include "ui/qt/common/widgets.h"

#include <QFormLayout>

namespace snake::qt {

QFont fontFor(TextRole role, QFont base)
{
    switch (role) {
    case TextRole::Body:
    case TextRole::Paragraph: return base;
    case TextRole::Strong: break;
    case TextRole::Heading: base.setPointSizeF(base.pointSizeF() * 1.25); break;
    case TextRole::Title: base.setPointSizeF(base.pointSizeF() * 1.8); break;
    }
    base.setBold(true);
    return base;
}

QLabel* makeLabel(TextRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(role == TextRole::Paragraph);
    label->setFont(fontFor(role, label->font()));
    return label;
}

QLabel* makeLabel(const Text& text, TextRole role)
{
    QLabel* label = makeLabel(role);
    bindText(label, &QLabel::setText, text);
    return label;
}

QPushButton* makeButton(const Text& text)
{
    auto* button = new QPushButton;
    button->setAutoDefault(true);
    bindText(button, &QPushButton::setText, text);
    return button;
}

QPushButton* makeMainButton(const Text& text)
{
    QPushButton* button = makeButton(text);
    button->setDefault(true);
    button->setFont(fontFor(TextRole::Strong, button->font()));
    button->setMinimumSize(140, 38);
    return button;
}

void nameAccessibly(QWidget* widget, const Text& name)
{
    bindText(widget, &QWidget::setAccessibleName, name);
}

void addField(QFormLayout* form, const Text& label, QWidget* field)
{
    QLabel* caption = makeLabel(label);
    form->addRow(caption, field);
    caption->setBuddy(field);
    nameAccessibly(field, label);
}

void clearLayout(QLayout* layout)
{
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace snake::qt
