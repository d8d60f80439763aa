-- Both games now save a receipt in one shape: the control that made the last change, and its news.
UPDATE "Journey" SET receipt = json_build_object('control', receipt->'click', 'news', receipt->'news');

-- A garden's receipt is kept only if it is for the last change. Its sentence can't be turned back into events.
UPDATE "Garden" SET receipt = CASE WHEN (receipt->>'prompt')::int = prompt - 1 THEN json_build_object(
  'control', regexp_replace(trim(receipt->>'control'), ' +', '.', 'g'),
  'news', CASE
    WHEN receipt->>'note' IS NULL THEN '[]'::json
    ELSE json_build_array(json_build_object('type', 'sentence', 'text', receipt->'note'))
  END
) END
WHERE receipt IS NOT NULL;
