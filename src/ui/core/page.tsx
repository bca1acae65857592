export { CorePage as default } from './later';
