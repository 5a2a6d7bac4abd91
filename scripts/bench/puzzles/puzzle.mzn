% Battleship solitaire. Each answer is one solution, since every variable follows from `ship`.
int: height;
int: width;
array[1..height] of int: rowCounts;   % -1 where hidden
array[1..width] of int: columnCounts;
array[int] of int: fleet;
enum Symbol = {Unknown, Water, Part, Single, Left, Right, Top, Bottom, Middle};
array[1..height, 1..width] of Symbol: given;

set of int: Rows = 1..height;
set of int: Columns = 1..width;
int: longest = max(fleet);

% The board has a border of water.
array[0..height + 1, 0..width + 1] of var bool: ship;
% A ship's cells are numbered from 1, starting at its top or left end. Water is 0.
array[0..height + 1, 0..width + 1] of var 0..longest: place;

constraint forall(r in 0..height + 1, c in 0..width + 1)(
  if r in Rows /\ c in Columns then
    (ship[r, c] <-> place[r, c] > 0) /\
    (ship[r, c] -> place[r, c] = place[r - 1, c] + place[r, c - 1] + 1)
  else not ship[r, c] /\ place[r, c] = 0 endif
);

% No two ship cells meet at a corner, which also keeps ships straight.
constraint forall(r in 1..height - 1, c in 1..width - 1)(
  not (ship[r, c] /\ ship[r + 1, c + 1]) /\ not (ship[r + 1, c] /\ ship[r, c + 1])
);

constraint forall(r in Rows where rowCounts[r] >= 0)(sum(c in Columns)(ship[r, c]) = rowCounts[r]);
constraint forall(c in Columns where columnCounts[c] >= 0)(sum(r in Rows)(ship[r, c]) = columnCounts[c]);

% The number n stands once in each ship that has n cells or more.
include "global_cardinality.mzn";
constraint global_cardinality(
  [place[r, c] | r in Rows, c in Columns],
  [n | n in 1..longest],
  [sum(length in fleet)(length >= n) | n in 1..longest]
);

constraint forall(r in Rows, c in Columns where given[r, c] != Unknown)(
  let {
    Symbol: symbol = given[r, c];
    var bool: up = ship[r - 1, c];
    var bool: down = ship[r + 1, c];
    var bool: left = ship[r, c - 1];
    var bool: right = ship[r, c + 1];
  } in
  ship[r, c] = (symbol != Water) /\
  if symbol in {Water, Part} then true
  elseif symbol = Middle then (up /\ down) \/ (left /\ right)
  else up = (symbol = Bottom) /\ down = (symbol = Top) /\ left = (symbol = Right) /\ right = (symbol = Left)
  endif
);

solve :: bool_search([ship[r, c] | r in Rows, c in Columns], dom_w_deg, indomain_max) satisfy;

output [if fix(ship[r, c]) then "#" else "~" endif | r in Rows, c in Columns];
