#include "ui/qt/play/panel_row_view.h"

#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr int kMeterSteps = 200;
constexpr int kMeterHeight = 5;

} // namespace

PanelRowView::PanelRowView(Prominence prominence, QWidget* parent)
    : QWidget(parent)
    , m_snake(new QLabel)
    , m_label(withRole(new QLabel, Role::Muted))
    , m_value(withRole(new QLabel, Role::Heading))
    , m_meter(new QProgressBar)
    , m_usualInk(prominence == Prominence::Lead ? QPalette::Link : QPalette::WindowText)
{
    if (prominence == Prominence::Lead) {
        scaleFont(m_value, 2.4);
    }
    m_value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_meter->setRange(0, kMeterSteps);
    m_meter->setTextVisible(false);

    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(m_snake);
    line->addWidget(m_label);
    line->addWidget(m_value, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(line);
    column->addWidget(m_meter);

    keepTranslated(this, [this] { showRow(); });
    keepZoomed(this, [this] {
        m_meter->setFixedHeight(zoomed(this, kMeterHeight));
        showRow();
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &PanelRowView::showRow);
}

void PanelRowView::setRow(const PanelRow& row)
{
    if (row != m_row) {
        m_row = row;
        showRow();
    }
}

void PanelRowView::showRow()
{
    m_label->setText(translated(m_row.label));
    m_value->setText(translated(m_row.value));
    const QPalette::ColorRole ink = m_row.standing == Standing::Ahead ? QPalette::Link : m_usualInk;
    m_value->setForegroundRole(
        m_row.isUrgent || m_row.standing == Standing::Behind ? QPalette::BrightText : ink);
    m_value->setAccessibleDescription(m_label->text());
    m_meter->setAccessibleName(m_label->text());
    m_meter->setVisible(m_row.meter.has_value());
    if (const auto meter = m_row.meter) {
        const std::int64_t steps =
            kMeterSteps * meter->value / std::max<std::int64_t>(1, meter->whole);
        m_meter->setValue(static_cast<int>(std::clamp<std::int64_t>(steps, 0, kMeterSteps)));
    }
    m_snake->setVisible(m_row.snake.has_value());
    if (m_row.snake) {
        m_snake->setPixmap(
            snakeThumbnail(*m_row.snake, fontMetrics().height(), devicePixelRatioF()));
    }
}

} // namespace snake::qt
