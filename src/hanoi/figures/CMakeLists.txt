target_sources(hanoi
  PRIVATE
    claims_markup.cpp count_figures.cpp drawing.cpp layers_figure.cpp markup.cpp page.cpp player.cpp
    plot.cpp report.cpp route_figures.cpp series.cpp
  PUBLIC FILE_SET HEADERS FILES report.hpp)

hanoi_embed(figure_css assets/figure.css)
hanoi_embed(page_css assets/page.css)
hanoi_embed(page_html assets/page.html)
hanoi_embed(player_html assets/player.html)
hanoi_embed(player_js assets/player.js)

foreach(pegs 4 5 6)
  hanoi_embed(routes_${pegs}_pegs_csv ${PROJECT_SOURCE_DIR}/data/results/routes-${pegs}-pegs.csv)
endforeach()
hanoi_embed(layers_4_pegs_csv ${PROJECT_SOURCE_DIR}/data/results/layers-4-pegs.csv)
