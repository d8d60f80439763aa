// The games come second, since they take their list of tables from the backup.
import './record-presses.ts';
import './record-games.ts';
