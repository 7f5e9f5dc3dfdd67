#include "ui/qt/editor/info_panel.h"

#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/level_form.h"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace snake::qt {

InfoPanel::InfoPanel(EditorDocument& document, QWidget* parent)
    : QTabWidget(parent)
    , m_level(new LevelForm(document))
{
    using editor::Series;
    nameAccessibly(tabBar(), message("Details"));

    auto* about = new InfoForm(document);
    about->rows()->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_name = about->addText(msg::editor::kMapName, &MapInfo::name, Series::Name);
    bindText(m_name, &QLineEdit::setPlaceholderText, msg::maps::kUntitled);
    for (QLineEdit* field : {about->addText(message("In Chinese"), &MapInfo::nameTranslations, "zh",
                                            Series::ChineseName),
                             about->addText(message("Author"), &MapInfo::author, Series::Author)}) {
        bindText(field, &QLineEdit::setPlaceholderText, msg::editor::kOptional);
    }
    addPage(msg::kMap, about);
    addPage(message("Level"), m_level);

    connect(this, &QTabWidget::currentChanged, this, &QWidget::updateGeometry);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, QWidget* now) {
        if (currentWidget()->isAncestorOf(now)) {
            static_cast<QScrollArea*>(currentWidget())->ensureWidgetVisible(now, 0, now->height());
        }
    });
}

InfoPanel::~InfoPanel()
{
    qApp->disconnect(this); // A field gives up the focus as it goes, which is after the tabs.
}

void InfoPanel::editName()
{
    setCurrentIndex(0);
    m_name->setFocus(Qt::ShortcutFocusReason);
}

void InfoPanel::editGoal()
{
    setCurrentIndex(1);
    m_level->editGoal();
}

QSize InfoPanel::sizeHint() const
{
    const QWidget* form = static_cast<QScrollArea*>(currentWidget())->widget();
    return form->sizeHint() + QSize(0, tabBar()->sizeHint().height() + 8);
}

QSize InfoPanel::minimumSizeHint() const
{
    return {0, 4 * tabBar()->sizeHint().height()};
}

void InfoPanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        emit finished();
    } else {
        QTabWidget::keyPressEvent(event);
    }
}

void InfoPanel::addPage(const Text& title, QWidget* form)
{
    auto* content = new QVBoxLayout;
    content->addWidget(form);
    const int index = addTab(makeScrolling(content), {});
    keepTranslated(this, [this, index, title] { setTabText(index, translated(title)); });
}

} // namespace snake::qt
